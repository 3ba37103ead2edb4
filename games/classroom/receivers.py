"""How a session hears of what happens at its tables and to its children."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from games.classroom import attendance, lifecycle, streams
from games.classroom.hosts import followed_by
from games.classroom.members import members_of
from games.classroom.models import ClassFlight, Deal, Member, SessionTable, Star
from games.classroom.participants import note_late_answers
from games.models import Seat
from games.tables.table import Table
from lessons.flights.models import Flight
from lessons.models import Attempt
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.accounts.visitor import Visitor


def on_table_changed(table: Table, only: Seat | None, **_: Any) -> None:
    if table.game.host_url and (host := SessionTable.objects.playing(table.game.activity_id)):
        streams.publish_table(host, table, only)
        lifecycle.enforce(host.session)


def on_attempts_recorded(attempts: Sequence[Attempt], **_: Any) -> None:
    earned = any(attempt.stars for attempt in attempts)
    if earned and (found := SessionTable.objects.session_playing(attempts[0].activity_id)):
        _note_stars(found[0], attempts)


def on_flight_moved(flight: Flight, attempts: Sequence[Attempt], **_: Any) -> None:
    held = ClassFlight.objects.holding(flight.pk) if flight.child_id else None
    if held is None:
        return
    session = held.session
    if session.ended_at:
        attempts = note_late_answers(session, attempts)
    _note_stars(session.pk, attempts)
    # Progress short of a landing is left to the screens' next glance.
    if session.ended_at:
        streams.publish_room(session)
    elif flight.landed_at:
        streams.publish_arrival(session)


def _note_stars(session_id: UUID, attempts: Sequence[Attempt]) -> None:
    for attempt in attempts:
        if attempt.stars:
            Star(attempt=attempt, session_id=session_id, count=attempt.stars).save_changes()


def on_signed_out(child: Child, classroom: Classroom, device: str, **_: Any) -> None:
    """A child who taps "not me" gives up the seat."""
    if session := classroom.sessions.filter(ended_at=None).first():
        with lifecycle.locked(session.pk) as session:
            if member := members_of(session).filter(child=child, device=device).first():
                attendance.leave(session, member)


def may_look_in(visitor: Visitor, game_id: UUID) -> bool:
    return Deal.objects.filter(game=game_id, table__session__in=followed_by(visitor)).exists()


def merge_members(keep: Child, duplicate: Child) -> None:
    """Where both were in a session, the one who came to it stays."""
    came = Member.objects.filter(child=duplicate).exclude(seen_at=None).values("session")
    Member.objects.filter(child=keep, seen_at=None, session__in=came).delete()
    kept = Member.objects.filter(child=keep).values("session")
    Member.objects.filter(child=duplicate, session__in=kept).delete()
