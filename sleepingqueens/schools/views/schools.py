"""Making a school, its settings, and which classes belong to it."""

from django.conf import settings
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from sleepingqueens.accounts import staff
from sleepingqueens.accounts.access import adult_of, adult_required, first_page_of
from sleepingqueens.accounts.invitations import Purpose
from sleepingqueens.accounts.models import Adult, Classroom, School
from sleepingqueens.accounts.school_years import likely_system
from sleepingqueens.accounts.sessions import close_streams_of
from sleepingqueens.accounts.views.links import link_spent, opened_link
from sleepingqueens.classes.access import classroom_or_404
from sleepingqueens.database import writing
from sleepingqueens.schools.access import school_or_404
from sleepingqueens.schools.forms import ClassesForm, NewSchoolForm, SchoolForm


@adult_required
def new_school(request: HttpRequest) -> HttpResponse:
    adult = adult_of(request)
    posted, own = request.POST if request.method == "POST" else None, _in_no_school(adult)
    form = NewSchoolForm(posted, offered=own, initial={"classes": own})
    if not form.is_valid():
        return render(request, "schools/new.html", {"form": form})
    zone = form.cleaned_data["time_zone"]
    school = staff.found(
        adult,
        form.ticked,
        name=form.cleaned_data["name"],
        time_zone=zone,
        language="" if adult.language == settings.LANGUAGE_CODE else adult.language,
        year_system=likely_system(zone),
    )
    return redirect("school", school.pk)


@adult_required
def school_settings(request: HttpRequest, school_id: int) -> HttpResponse:
    school = school_or_404(request, school_id)
    form = SchoolForm(
        request.POST if request.method == "POST" else None,
        initial={name: getattr(school, name) for name in SchoolForm.base_fields},
    )
    if form.is_valid():
        with writing():
            School.objects.filter(pk=school.pk).update(**form.cleaned_data)
        messages.success(request, _("The school’s settings are saved."))
        return redirect("school", school.pk)
    archived = school.classrooms.exclude(archived_at=None).order_by("-archived_at__date", "name")
    context = {"school": school, "form": form, "archived": archived}
    return render(request, "schools/settings.html", context)


@adult_required
def join(request: HttpRequest) -> HttpResponse:
    adult, link = adult_of(request), opened_link(request, Purpose.STAFF)
    if link is None:
        return link_spent(request)
    posted = request.POST if request.method == "POST" else None
    form = ClassesForm(posted, offered=_in_no_school(adult))
    if not form.is_valid():
        return render(request, "schools/join.html", {"link": link, "form": form})
    if not staff.accept(link, adult, form.ticked):
        return link_spent(request)
    return redirect("classes" if adult.classrooms.exists() else first_page_of(adult))


@require_POST
@adult_required
def set_school(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """Any of its teachers may bring a class in. Only a lead lets it go."""
    room, adult = classroom_or_404(request, classroom_id), adult_of(request)
    if room.school_id is None:
        for post in adult.posts.select_related("school"):
            if request.POST.get("school") == str(post.school_id):
                staff.bring_in(room, post.school)
    elif "leave" in request.POST:
        school = get_object_or_404(staff.schools_led_by(adult), pk=room.school_id)
        if staff.own_teachers(room).exists():
            staff.let_go(room)
            for lead in school.leads:
                close_streams_of(lead)
            words = {"classroom": room.name, "school": school.name}
            messages.success(request, _("%(classroom)s is no longer in %(school)s.") % words)
            return redirect("school", school.pk)
        messages.error(request, _("Give the class a teacher first, or nobody could reach it."))
    return redirect("class_settings", room.pk)


def _in_no_school(adult: Adult) -> QuerySet[Classroom]:
    return adult.classrooms.filter(school=None, archived_at=None).order_by("name")
