"""Keeping a class's open session true while its roll, its devices and the class itself change."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from games.classroom import attendance, lifecycle, streams
from games.classroom.maths_changes import renew_maths
from games.classroom.members import add_new_pupils
from games.classroom.models import ClassSession
from sleepingqueens.accounts.models import Child, Classroom


def on_pupils_joined(classroom: Classroom, **_: Any) -> None:
    for session in _open(classroom):
        add_new_pupils(session)
        if session.group_maths.exists():
            renew_maths(session)
        streams.publish_room(session)


def on_merged(keep: Child) -> None:
    for classroom in keep.classrooms.all():
        on_pupils_joined(classroom)


def on_pupils_gone(classroom: Classroom, child_ids: Collection[UUID], **_: Any) -> None:
    """They have left the class, or a teacher has signed them out."""
    for session in _open(classroom):
        attendance.leave_together(session, list(session.members.filter(child__in=child_ids)))


def on_class_closing(classroom: Classroom, **_: Any) -> None:
    for session in _open(classroom):
        lifecycle.end(session)
        lifecycle.sign_out(session)


def on_record_rebuilt(child: Child, **_: Any) -> None:
    """Attempts may have been struck out, and their stars with them."""
    for session in ClassSession.objects.filter(members__child=child, ended_at=None):
        streams.publish_room(session)


def _open(classroom: Classroom) -> QuerySet[ClassSession]:
    """Locked until the sender's transaction ends."""
    return classroom.sessions.select_for_update(no_key=True).filter(ended_at=None)
