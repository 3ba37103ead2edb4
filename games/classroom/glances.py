"""What an open live view or projector checks every few seconds, in place of drawing it all again.

Each acts on the session's clock, and returns what can change with nothing being published.
"""

from typing import Any, cast
from uuid import UUID

from django.db.models import QuerySet

from games.classroom import lifecycle
from games.classroom.models import ClassSession, Member, SessionTable
from games.classroom.needs import Need
from games.classroom.tiles import tile_of
from games.models import Seat
from games.tables import streams as table_streams
from games.tables.table import Audience, load_table
from sleepingqueens.accounts.models import Child
from sleepingqueens.db.prepared import Prepared
from sleepingqueens.live import hub


def at_projector(session: ClassSession) -> object:
    return lifecycle.enforce(session).stage, _roll(session.classroom_id), _devices(session.pk)


def at_room(session: ClassSession) -> object:
    return at_projector(session), _disconnected(session)


def _disconnected(session: ClassSession) -> set[UUID]:
    """Only a table where some child has no open stream needs a closer look."""
    unheard = {game_id for game_id, seat in _in_play(session.pk) if not _is_heard(game_id, seat)}
    tables = SessionTable.objects.filter(session=session, game__in=unheard) if unheard else ()
    return {
        tile.pupil.child_id
        for table in tables
        if table.game_id and (game := load_table(table.game_id))
        for tile in tile_of(session, table, game, None).children
        if tile.need is Need.DISCONNECTED
    }


def _is_heard(game_id: UUID, seat: int) -> bool:
    listening = cast(list[Audience], hub.listeners(table_streams.TOPIC, str(game_id)))
    return any(seat in seats for seats in listening)


@Prepared
def _roll(classroom_id: int) -> QuerySet[Child, Any]:
    pupils = Child.objects.filter(enrolments__classroom=classroom_id).order_by("pk")
    return pupils.values_list("display_name", "avatar", "card__wrong_tries")


@Prepared
def _devices(session_id: UUID) -> QuerySet[Member, Any]:
    members = Member.objects.filter(session=session_id).order_by("pk")
    return members.values_list("device", "removed", "table", "wanted_table")


@Prepared
def _in_play(session_id: UUID) -> QuerySet[Seat, Any]:
    playing = SessionTable.objects.filter(session=session_id, game__finished_at=None)
    seats = Seat.objects.filter(game__in=playing.values("game"), child__isnull=False)
    return seats.values_list("game", "number")
