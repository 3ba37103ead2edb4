"""A teacher's page of check-ups: asking a class or a group at once, and seeing who has finished."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_http_methods

from lessons.maths.placement import CHECK_UP_LENGTH
from lessons.practice.plans import plans_in_force
from lessons.practice.wording import level_name
from lessons.questions import check_ups
from lessons.questions.models import CheckUp
from sleepingqueens.accounts.access import adult_required
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes import door
from sleepingqueens.classes.access import classroom_or_404, pupils_of
from sleepingqueens.database import writing


@dataclass(frozen=True)
class Row:
    child: Child
    waiting: CheckUp | None
    result: CheckUp | None
    # An adult's plan is in force, so the placement changes nothing yet.
    overruled: bool

    @property
    def answered(self) -> int:
        return check_ups.answered(self.waiting) if self.waiting else 0

    @property
    def levels(self) -> list[str]:
        if not self.result:
            return []
        return [level_name(level) for level in check_ups.placement_of(self.result).levels]


@adult_required
@require_http_methods(["GET", "HEAD", "POST"])
def class_check_up(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_or_404(request, classroom_id)
    if request.method == "POST":
        _act(request, classroom)
        return redirect("class_check_up", classroom.pk)
    pupils = pupils_of(classroom)
    waiting, results = check_ups.waiting_for(pupils), check_ups.results_of(pupils)
    chosen = plans_in_force(pupils, classroom)
    asked = len(waiting | results)
    context = {
        "classroom": classroom,
        "rows": [Row(c, waiting.get(c.pk), results.get(c.pk), c.pk in chosen) for c in pupils],
        "asked": asked,
        "finished": asked - len(waiting),
        "waiting": len(waiting),
        "length": CHECK_UP_LENGTH,
    }
    return render(request, "questions/class_check_up.html", context)


@writing()
def _act(request: HttpRequest, classroom: Classroom) -> None:
    children = _audiences(classroom).get(request.POST.get("who", ""))
    if classroom.archived_at:
        messages.error(request, gettext("An archived class cannot have a check-up."))
    elif not children:
        messages.error(request, gettext("Choose a class or a group with somebody in it."))
    elif "call_off" in request.POST:
        for child in children:
            check_ups.call_off(child)
        messages.success(request, gettext("Unfinished check-ups are called off."))
    else:
        for child in children:
            check_ups.ask_for(child)
        door.open_door(classroom)
        words = ngettext(
            "Sign-in is open, and a check-up is waiting for %(count)d child.",
            "Sign-in is open, and a check-up is waiting for %(count)d children.",
            len(children),
        )
        messages.success(request, words % {"count": len(children)})


def _audiences(classroom: Classroom) -> dict[str, list[Child]]:
    pupils = pupils_of(classroom)
    asked = set(CheckUp.objects.filter(child__in=pupils).values_list("child", flat=True))
    groups = classroom.groups.prefetch_related("children")
    return {
        "class": pupils,
        "rest": [child for child in pupils if child.pk not in asked],
        **{f"group-{group.pk}": list(group.children.all()) for group in groups},
    }
