"""What happens to a shared device's seats when its page is opened."""

from collections.abc import Sequence

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction

from games.models import Seat, Who
from games.tables import streams
from games.tables.table import Table, holds, load_table
from games.tables.turns import save
from sleepingqueens.accounts.visitor import Visitor, device_key, visitor_of
from sleepingqueens.database import writing
from sleepingqueens.live import hub


def open_afresh(table: Table, session: SessionBase, *, by_a_person: bool) -> Table | None:
    """Brings this browser its seats, and lowers their cover: anybody may be holding it now.

    A page that reopens itself brings nothing, or two tablets would take the seats back and forth.
    """
    visitor = visitor_of(session)
    brings = by_a_person and _seats_to_bring(table, visitor)
    if not brings and not _is_uncovered(table, visitor):
        return table
    with writing():
        locked = load_table(table.game.pk, lock=True)
        if locked is None:
            return None
        if brings and (brought := _seats_to_bring(locked, visitor)):
            for seat in brought:
                seat.device = device_key(session)
                seat.save(update_fields=["device"])
            # Open streams were authorised for the old seating.
            transaction.on_commit(lambda: streams.close(locked))
        if _is_uncovered(locked, visitor_of(session)):
            locked.game.uncovered_seat = None
        save(locked)
    return locked


def _is_uncovered(table: Table, visitor: Visitor) -> bool:
    seats = table.seats_of(visitor)
    return len(seats) > 1 and table.game.uncovered_seat in seats


def _seats_to_bring(table: Table, visitor: Visitor) -> list[Seat]:
    """Seats that share a device follow its people, since every sign-in gives it a new key.

    Some of those people cannot take them from a page that the others still have open.
    """
    brought: list[Seat] = []
    for device in {seat.device for seat in table.seats} - {"", visitor.device}:
        together = [seat for seat in table.seats if seat.device == device]
        people = _people_beside(table, together)
        here = [seat for seat in people if _is_signed_in(visitor, seat)]
        one_plays = any(holds(visitor, seat) for seat in here)
        if one_plays and (here == people or not _is_watched(table, together)):
            brought += [seat for seat in together if seat in here or seat.occupant == Who.GUEST]
    return brought


def _people_beside(table: Table, together: Sequence[Seat]) -> list[Seat]:
    """An adult's seat names no device, but only a game across devices has a time limit."""
    on_one_device = not table.game.thinking_seconds
    adults = [seat for seat in table.seats if seat.adult_id and on_one_device]
    return [seat for seat in together if seat.child_id] + adults


def _is_signed_in(visitor: Visitor, seat: Seat) -> bool:
    if seat.child_id:
        return seat.child_id in visitor.child_ids
    return seat.adult_id == visitor.adult_id


def _is_watched(table: Table, together: Sequence[Seat]) -> bool:
    numbers = {seat.number for seat in together}
    audiences = hub.listeners(streams.TOPIC, str(table.game.pk))
    return any(isinstance(seats, tuple) and numbers <= set(seats) for seats in audiences)
