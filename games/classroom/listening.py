"""How a session hears of what happens at its tables and to its children."""

from typing import Any
from uuid import UUID

from django.db import transaction

from games.classroom import attending, running, streams
from games.classroom.members import members_of
from games.classroom.models import ClassSession, Deal, Member, Star
from games.tables.table import Table
from lessons.models import Attempt
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.accounts.visitor import Visitor


def on_table_changed(table: Table, **_: Any) -> None:
    if session := _open_session(tables__game=table.game.pk):
        streams.publish_table(session, table)
        running.enforce(session)


def on_attempt_recorded(attempt: Attempt, **_: Any) -> None:
    session = _open_session(tables__game__activity=attempt.activity_id)
    if session is None:
        return
    if attempt.earned_star:
        Star.objects.create(attempt=attempt)
    transaction.on_commit(
        lambda: streams.publish_child(session, attempt.child_id, star=attempt.earned_star)
    )


def on_signed_out(child: Child, classroom: Classroom, device: str, **_: Any) -> None:
    """A child who taps "not me" gives up the seat."""
    if session := _open_session(classroom=classroom):
        with running.locked(session.pk) as session:
            if member := members_of(session).filter(child=child, device=device).first():
                attending.leave(session, member)


def may_look_in(visitor: Visitor, game_id: UUID) -> bool:
    deals = Deal.objects.filter(game=game_id)
    teacher = visitor.adult_id
    return bool(teacher) and deals.filter(table__session__classroom__teachers=teacher).exists()


def merge_members(keep: Child, duplicate: Child) -> None:
    """Where both were in a session, the one who came to it stays."""
    came = Member.objects.filter(child=duplicate).exclude(seen_at=None).values("session")
    Member.objects.filter(child=keep, seen_at=None, session__in=came).delete()


def _open_session(**where: object) -> ClassSession | None:
    return ClassSession.objects.select_related("classroom").filter(ended_at=None, **where).first()
