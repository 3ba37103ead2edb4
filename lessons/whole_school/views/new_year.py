"""The new year's one screen, and what it shows for the rest of that day."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lessons.whole_school import jobs, new_year
from lessons.whole_school.forms import NewYearForm
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.accounts.models import School
from sleepingqueens.schools.access import current_classes, school_or_404


@adult_required
def change_year(request: HttpRequest, school_id: int) -> HttpResponse:
    school = jobs.settled(school_or_404(request, school_id))
    if request.method == "POST" and _is_outdated(request, school):
        return _look_again(request, school)
    if year := new_year.undoable(school):
        context = {
            "school": school,
            "classes": current_classes(school).annotate(size=Count("children")),
            "renamed": year.promotions.exclude(old_name="").select_related("child", "to"),
            "leavers": new_year.leavers_by_class(year),
        }
        return render(request, "whole_school/year_begun.html", context)
    form = NewYearForm(request.POST if request.method == "POST" else None, school)
    if not form.is_valid():
        return render(request, "whole_school/new_year.html", {"school": school, "form": form})
    try:
        new_year.begin(school, form.fates, form.leavers, school.edition, adult_of(request))
    except jobs.Outdated:
        return _look_again(request, school)
    return redirect("school_new_year", school.pk)


@require_POST
@adult_required
def undo(request: HttpRequest, school_id: int) -> HttpResponse:
    school = jobs.settled(school_or_404(request, school_id))
    if _is_outdated(request, school):
        return _look_again(request, school)
    if (year := new_year.undoable(school)) is None:
        messages.error(request, _("A new year can be undone only on the day that it began."))
        return redirect("school", school.pk)
    made = list(year.made.values_list("pk", flat=True))
    try:
        new_year.undo(year, school.edition)
    except jobs.Outdated:
        return _look_again(request, school)
    messages.success(request, _("The new year is undone. Last year’s classes are back."))
    if kept := current_classes(school).filter(pk__in=made):
        message = _("These new classes stay, because children were added to them: %(names)s")
        messages.warning(request, message % {"names": ", ".join(room.name for room in kept)})
    return redirect("school", school.pk)


def _is_outdated(request: HttpRequest, school: School) -> bool:
    return request.POST.get("edition") != str(school.edition)


def _look_again(request: HttpRequest, school: School) -> HttpResponse:
    messages.warning(request, _("The school has changed since that page was opened. Look again."))
    return redirect("school_new_year", school.pk)
