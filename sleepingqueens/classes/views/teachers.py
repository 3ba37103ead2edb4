"""Sharing a class with other teachers."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from sleepingqueens.accounts import staff
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.accounts.models import Adult, Classroom
from sleepingqueens.accounts.sessions import close_streams_of
from sleepingqueens.accounts.views.links import invite_to_join, show_link
from sleepingqueens.classes.access import classroom_or_404
from sleepingqueens.database import writing


@require_POST
@adult_required
def invite(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    path = invite_to_join(request, classroom=room)
    back_url = reverse("class_settings", args=[room.pk])
    return show_link(request, path, to_class=room, back_url=back_url)


@require_POST
@adult_required
def cancel(request: HttpRequest, classroom_id: int, invitation_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    with writing():
        room.invitations.filter(pk=invitation_id).delete()
    return redirect("class_settings", room.pk)


@require_POST
@adult_required
def remove(request: HttpRequest, classroom_id: int, adult_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    adult = adult_of(request)
    with writing():
        Classroom.objects.select_for_update(no_key=True).get(pk=room.pk)
        leaving = adult_id == adult.pk and may_leave(adult, room)
        other = adult if leaving else get_object_or_404(joined_after(adult, room), pk=adult_id)
        staff.stop_teaching(room, other)
    close_streams_of(other)
    message = _("%(name)s no longer teaches %(classroom)s.")
    messages.success(request, message % {"name": other, "classroom": room.name})
    return redirect("classes") if leaving else redirect("class_settings", room.pk)


def may_leave(adult: Adult, room: Classroom) -> bool:
    """A lead stays with every class of their school."""
    return room.teachers.count() > 1 and adult not in leads_over(room)


def leads_over(room: Classroom) -> QuerySet[Adult]:
    return room.school.leads if room.school else Adult.objects.none()


def joined_after(adult: Adult, room: Classroom) -> QuerySet[Adult]:
    """Whom the adult may remove. Somebody invited by mistake cannot turn out their host."""
    leads = leads_over(room)
    members = Classroom.teachers.through.objects.filter(classroom=room)
    if adult not in leads:
        members = members.filter(pk__gt=members.get(adult=adult).pk)
    return Adult.objects.filter(pk__in=members.values("adult")).exclude(pk__in=leads)
