"""A class is its teachers' alone. Everybody else gets 404."""

from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from sleepingqueens.accounts.access import adult_of
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.models import Group


def classroom_or_404(request: HttpRequest, classroom_id: int) -> Classroom:
    return get_object_or_404(adult_of(request).classrooms, pk=classroom_id)


def pupil_or_404(classroom: Classroom, child_id: UUID) -> Child:
    return get_object_or_404(classroom.children, pk=child_id)


def pupils_of(classroom: Classroom) -> list[Child]:
    return list(in_order(classroom))


def in_order(classroom: Classroom) -> QuerySet[Child]:
    return classroom.children.order_by(Lower("display_name"), "created_at")


def posted_pupils(request: HttpRequest, classroom: Classroom) -> list[Child]:
    """Those that the form names as `child`, or else the whole class."""
    pupils = {str(child.pk): child for child in pupils_of(classroom)}
    named = dict.fromkeys(request.POST.getlist("child") or pupils)
    if not named.keys() <= pupils.keys():
        raise Http404
    return [pupils[each] for each in named]


def group_asked(request: HttpRequest, classroom: Classroom) -> Group | None:
    """The one that `?group=` names, or None for the whole class."""
    if not (asked := request.GET.get("group")):
        return None
    for group in classroom.groups.all():
        if str(group.pk) == asked:
            return group
    raise Http404
