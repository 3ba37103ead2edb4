from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext

from lessons.maths.contents import contents_of
from lessons.maths.curricula import ENGLAND
from lessons.practice import plans
from lessons.practice.forms import ChildPlanForm, OnlyTablesForm, PreferencesForm
from lessons.practice.progress import progress_of
from lessons.practice.wording import level_name, plan_summary
from sleepingqueens.accounts.access import adult_of, adult_required, child_or_404, time_zone_for
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.database import writing
from sleepingqueens.languages import signs

CHANGES_SHOWN = 8


@adult_required
def plan(request: HttpRequest, child_id: UUID) -> HttpResponse:
    child = child_or_404(request, child_id)
    adult = adult_of(request)
    classes = list(child.classrooms.filter(teachers=adult).order_by("-pk"))
    at_home = child.families.filter(adults=adult).exists()
    classroom = _classroom(request.GET.get("class"), classes, at_home)
    signs.activate(classroom.signs if classroom else child.default_signs)
    data = request.POST if request.method == "POST" else None
    current = plans.plan_for(child, classroom)
    to_twelve = child.year_system == ENGLAND or any(each.up_to == 12 for each in current.levels)
    quick = OnlyTablesForm(data if "quick" in request.POST else None, to_twelve=to_twelve)
    if quick.is_valid():
        plans.set_plan(child, quick.plan, classroom)
        return _saved(request)
    data = None if quick.is_bound else data
    form = ChildPlanForm(data, plan=plans.chosen_plan(child, classroom), suggested=current)
    speed = PreferencesForm(data, preferences=plans.preferences_of(child))
    if form.is_valid() and speed.is_valid():
        with writing():
            plans.set_plan(child, form.plan, classroom)
            # An untouched box must not turn the other side's plan into a copy of it.
            untouched = form.automatic_focus == current.focus
            if not form.plan and not (untouched and plans.plans_in_force([child], classroom)):
                plans.set_focus(child, form.automatic_focus, classroom)
            plans.set_preferences(child, speed.preferences)
        return _saved(request)
    in_force = plans.plans_in_force([child], classroom).get(child.pk)
    progress = progress_of(child)
    levels = [
        (level, level_name(level), not contents_of(level).singles, *progress.known_of(level))
        for level in current.levels
    ]
    context = {
        "child": child,
        "classroom": classroom,
        "classes": [each for each in classes if each == classroom or not each.archived_at],
        "at_home": at_home,
        "form": form,
        "quick": quick,
        "speed": speed,
        "levels": levels,
        "focus": current.focus,
        "in_force": in_force,
        "borrowed": in_force and bool(in_force.classroom_id) != bool(classroom),
        "changes": _changes(child),
    }
    with timezone.override(time_zone_for(adult, child)):
        return render(request, "practice/plan.html", context)


def _saved(request: HttpRequest) -> HttpResponse:
    messages.success(request, gettext("Saved. The plan applies from the next game."))
    return redirect(request.get_full_path())


def _classroom(asked: str | None, classes: list[Classroom], at_home: bool) -> Classroom | None:
    """Whose plan this is. Only the family sets the home one, and only its teachers a class's."""
    if not asked:
        return None if at_home else min(classes, key=lambda each: bool(each.archived_at))
    for classroom in classes:
        if str(classroom.pk) == asked:
            return classroom
    raise Http404


def _changes(child: Child) -> list[dict[str, object]]:
    return [
        {"at": change.at, "why": change.get_why_display(), "plan": plan_summary(change.plan)}
        for change in plans.level_changes(child).reverse()[:CHANGES_SHOWN]
    ]
