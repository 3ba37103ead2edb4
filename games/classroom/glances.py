"""What an open live view or projector checks every few seconds, in place of drawing it all again.

Each acts on the session's clock, and returns what can change with nothing being published.
"""

from typing import cast
from uuid import UUID

from games.classroom import lifecycle
from games.classroom.flock import flock_of
from games.classroom.models import ClassSession, Member, SessionTable
from games.classroom.needs import Need
from games.classroom.tiles import tile_of
from games.tables import streams as table_streams
from games.tables.table import Audience, load_table
from sleepingqueens.accounts.models import Child
from sleepingqueens.live import hub


def at_projector(session: ClassSession) -> object:
    stage = lifecycle.enforce(session).stage
    roll = Child.objects.roll_of(session.classroom_id)
    if session.is_flying:
        return stage, roll, flock_of(session)
    return stage, roll, Member.objects.whereabouts(session.pk)


def at_room(session: ClassSession) -> object:
    return at_projector(session), _disconnected(session)


def _disconnected(session: ClassSession) -> set[UUID]:
    """Only a table where some child has no open stream needs a closer look."""
    in_play = SessionTable.objects.seats_in_play(session.pk)
    unheard = {game_id for game_id, seat in in_play if not _is_heard(game_id, seat)}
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
