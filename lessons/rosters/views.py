"""Making a class and adding children to one: a list, its preview, and the confirmation."""

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.debug import sensitive_post_parameters

from lessons.rosters import enrolment
from lessons.rosters.drafts import Draft, unsealed
from lessons.rosters.forms import ColumnsForm, ListForm, NewClassForm
from lessons.rosters.uploads import uploads_in_memory
from sleepingqueens.accounts import consent, staff
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.accounts.models import Adult, Classroom, School
from sleepingqueens.accounts.models.circles import unused_class_code
from sleepingqueens.accounts.school_years import school_year_label
from sleepingqueens.classes.access import classroom_or_404
from sleepingqueens.database import writing


@adult_required
@uploads_in_memory
@sensitive_post_parameters()
def roster(request: HttpRequest, classroom_id: int | None = None) -> HttpResponse:
    room = None if classroom_id is None else classroom_or_404(request, classroom_id)
    if room and room.archived_at:
        return redirect("classroom", room.pk)
    if "draft" in request.POST:
        draft = unsealed(request.POST["draft"])
        if draft and bool(draft.code) == (room is None):
            return _confirm(request, room, draft)
        messages.error(request, _("That preview is out of date. Give the list again."))
        return redirect(request.path)
    data, files = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    initial = {"school_year": enrolment.usual_school_year(room)}
    form = (ListForm if room else NewClassForm)(data, files, initial=initial)
    form.name_years(_year_system(adult_of(request), room))
    if isinstance(form, NewClassForm):
        form.offer_schools(School.objects.filter(posts__adult=adult_of(request)).order_by("-pk"))
    if not form.is_valid():
        return render(request, "rosters/list.html", {"form": form, "classroom": room})
    given = form.cleaned_data
    school_id = given["school"].pk if given.get("school") else None
    new_class = () if room else (given["name"], given["time_zone"], unused_class_code(), school_id)
    if form.listing is None:
        with writing(alone=True):
            return redirect("classroom", _class_made(adult_of(request), *new_class).pk)
    draft = Draft(form.listing, given["school_year"], *new_class)
    picker = ColumnsForm(None, form.listing, room.name if room else draft.name)
    return _preview(request, room, draft, picker)


def _confirm(request: HttpRequest, room: Classroom | None, draft: Draft) -> HttpResponse:
    picker = ColumnsForm(request.POST, draft.listing)
    pupils = picker.read()[0]
    # Only what was previewed is saved, so other columns mean another preview.
    if "save" not in request.POST or request.POST.get("seen") != picker.signature() or not pupils:
        return _preview(request, room, draft, picker)
    answers = {pupil.row: request.POST.get(f"row-{pupil.row}", "") for pupil in pupils}
    ticked = set(request.POST.getlist("leave_out"))
    left_out = {pupil.row for pupil in pupils if str(pupil.row) in ticked}
    new_class = draft.name, draft.time_zone, draft.code, draft.school_id
    with writing(alone=bool(draft.school_id)):
        target = room or _class_made(adult_of(request), *new_class)
        Classroom.objects.select_for_update(no_key=True).get(pk=target.pk)
        outcome = enrolment.match(pupils, target, answers, left_out)
        added = [] if outcome.doubtful else enrolment.save(outcome, target, draft.school_year)
        consent.given(adult_of(request), added, target, "imported")
    if outcome.doubtful and room:
        messages.warning(request, _("Say who each of these is. No two can be the same child."))
        return _preview(request, room, draft, picker)
    message = ngettext("%(count)d child is added.", "%(count)d children are added.", len(added))
    messages.success(request, message % {"count": len(added)})
    return redirect("classroom", target.pk)


def _preview(
    request: HttpRequest, room: Classroom | None, draft: Draft, picker: ColumnsForm
) -> HttpResponse:
    pupils, skipped = picker.read()
    outcome = enrolment.match(pupils, room)
    years = [draft.school_year if p.school_year is None else p.school_year for p, _n in outcome.new]
    system = _year_system(adult_of(request), room)
    ticked = request.POST.getlist("leave_out")
    if not picker.is_bound:
        ticked = [str(number) for number in draft.listing.maybe_titles]
    context = {
        "classroom": room,
        "draft": draft,
        "picker": picker,
        "seen": picker.signature(),
        "outcome": outcome,
        "new": [
            (pupil.row, name, school_year_label(year, system))
            for (pupil, name), year in zip(outcome.new, years, strict=True)
        ],
        "ticked": ticked,
        "adding": sum(str(pupil.row) not in ticked for pupil, _name in outcome.new),
        "maybe_titles": draft.listing.maybe_titles,
        "skipped": skipped,
    }
    return render(request, "rosters/preview.html", context)


def _year_system(adult: Adult, room: Classroom | None) -> str:
    """A new class follows its teacher's latest, or else their family."""
    if room:
        return room.year_system
    circles = (each.exclude(year_system="").last() for each in (adult.classrooms, adult.families))
    return next((each.year_system for each in circles if each), "")


def _class_made(
    adult: Adult, name: str, time_zone: str, code: str, school_id: int | None
) -> Classroom:
    school = School.objects.filter(pk=school_id or 0, posts__adult=adult).first()
    language = "" if adult.language == settings.LANGUAGE_CODE else adult.language
    given = {"name": name, "time_zone": time_zone, "language": language}
    room, made = Classroom.objects.get_or_create(
        code=code,
        defaults=given
        | {"year_system": school.year_system if school else _year_system(adult, None)},
    )
    if made:
        room.teachers.add(adult)
        if school:
            staff.bring_in(room, school)
    elif not room.teachers.contains(adult):
        raise Http404
    return room
