"""A school's list: the file, its preview by class, and the confirmation."""

from dataclasses import dataclass

import msgspec
from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from lessons.rosters.uploads import uploads_in_memory
from lessons.whole_school import importing, jobs
from lessons.whole_school.comparison import ClassChanges, What, compare
from lessons.whole_school.forms import UploadForm
from lessons.whole_school.lists.school_list import SchoolList
from sleepingqueens.accounts import invitations
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.accounts.models import Child, School
from sleepingqueens.accounts.school_years import SCHOOL_YEARS, school_year_label
from sleepingqueens.schools.access import school_or_404


@dataclass(frozen=True)
class Draft:
    """The page carries it, so the server keeps no full name."""

    listed: SchoolList
    edition: int


@adult_required
@uploads_in_memory
@sensitive_post_parameters()
def import_list(request: HttpRequest, school_id: int) -> HttpResponse:
    school = jobs.settled(school_or_404(request, school_id))
    if "draft" in request.POST:
        return _confirm(request, school)
    data, files = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    form = UploadForm(data, files)
    if form.is_valid() and form.listed:
        return _preview(request, school, form.listed)
    return render(request, "whole_school/import.html", {"school": school, "form": form})


def _confirm(request: HttpRequest, school: School) -> HttpResponse:
    try:
        draft = msgspec.convert(signing.loads(request.POST["draft"], salt=_salt(school)), Draft)
    except (signing.BadSignature, msgspec.ValidationError):
        messages.error(request, _("That preview is out of date. Give the list again."))
        return redirect(request.path)
    found, ticked = compare(draft.listed, school), set(request.POST.getlist("change"))
    try:
        done = importing.apply(found, ticked, school, draft.edition, adult_of(request))
    except jobs.Outdated:
        messages.warning(request, _("The school has changed since that preview. Check it again."))
        return _preview(request, jobs.settled(school), draft.listed)
    counts = {
        "joined": done[What.JOINS] + done[What.RETURNS],
        "moved": done[What.MOVES],
        "left": done[What.LEAVES],
    }
    message = _("The list is imported. Joined: %(joined)d. Moved: %(moved)d. Left: %(left)d.")
    messages.success(request, message % counts)
    before = {
        c.enrolment.child_id: c.name for c in found.changes if c.enrolment and c.key in ticked
    }
    renamed = [
        str(c) for c in Child.objects.in_bulk(before).values() if c.display_name != before[c.pk]
    ]
    if renamed:
        message = _("A new classmate had their name, so these need new cards: %(names)s")
        messages.warning(request, message % {"names": ", ".join(renamed)})
    waiting = invitations.usable().filter(school=school).exists()
    return redirect("school_staff" if waiting else "school", school.pk)


def _preview(request: HttpRequest, school: School, listed: SchoolList) -> HttpResponse:
    found, draft = compare(listed, school), msgspec.to_builtins(Draft(listed, school.edition))
    context = {
        "school": school,
        "listed": listed,
        "draft": signing.dumps(draft, salt=_salt(school), compress=True),
        "classes": [(room, _lines(room, school)) for room in found.classes],
        "leavers": found.leavers,
    }
    return render(request, "whole_school/preview.html", context)


def _lines(room: ClassChanges, school: School) -> list[tuple[str, str, str]]:
    """Each change's key, whom it is about, and what it is. A first import has thousands."""
    lines, years = (
        [],
        {None: ""} | {n: school_year_label(n, school.year_system) for n in SCHOOL_YEARS},
    )
    wording = {
        What.MOVES: _("Moves from %(old)s"),
        What.RETURNS: _("Comes back from %(old)s, which is archived"),
        What.YEAR: _("Now in %(year)s"),
        What.LIKELY: _("Taken to be the list’s %(listed)s"),
        What.JOINS: _("Joins") if room.classroom else "%(year)s",
    }
    for change in room.changes:
        assert change.pupil
        words = {
            "old": change.enrolment.classroom.name if change.enrolment else "",
            "year": years[change.pupil.school_year],
            "listed": f"{change.pupil.name.first} {change.pupil.name.last}".strip(),
        }
        lines.append((change.key, change.name, wording[change.what] % words))
    return lines


def _salt(school: School) -> str:
    return f"school list {school.pk}"
