"""How a session hears of what happens at its tables and to its children."""

from typing import Any
from uuid import UUID

from games.classroom import attendance, lifecycle, streams
from games.classroom.members import members_of
from games.classroom.models import Deal, Member, SessionTable, Star
from games.models import Seat
from games.tables.table import Table
from lessons.models import Attempt
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.accounts.visitor import Visitor


def on_table_changed(table: Table, only: Seat | None, **_: Any) -> None:
    if table.game.host_url and (host := SessionTable.objects.playing(table.game.activity_id)):
        streams.publish_table(host, table, only)
        lifecycle.enforce(host.session)


def on_attempt_recorded(attempt: Attempt, **_: Any) -> None:
    if attempt.earned_star and (found := SessionTable.objects.session_playing(attempt.activity_id)):
        Star(attempt=attempt, session_id=found[0]).save_changes()


def on_signed_out(child: Child, classroom: Classroom, device: str, **_: Any) -> None:
    """A child who taps "not me" gives up the seat."""
    if session := classroom.sessions.filter(ended_at=None).first():
        with lifecycle.locked(session.pk) as session:
            if member := members_of(session).filter(child=child, device=device).first():
                attendance.leave(session, member)


def may_look_in(visitor: Visitor, game_id: UUID) -> bool:
    deals = Deal.objects.filter(game=game_id)
    teacher = visitor.adult_id
    return bool(teacher) and deals.filter(table__session__classroom__teachers=teacher).exists()


def merge_members(keep: Child, duplicate: Child) -> None:
    """Where both were in a session, the one who came to it stays."""
    came = Member.objects.filter(child=duplicate).exclude(seen_at=None).values("session")
    Member.objects.filter(child=keep, seen_at=None, session__in=came).delete()
    kept = Member.objects.filter(child=keep).values("session")
    Member.objects.filter(child=duplicate, session__in=kept).delete()
