"""Playing a stored game again from its opening, to see that it comes out the same."""

from collections.abc import Sequence
from typing import Any

import msgspec

from games.models import Move
from games.tables.host_controls import CallTime, HostMove
from games.tables.kinds import Notice
from games.tables.table import Table


def first_difference(table: Table) -> str | None:
    kind = table.kind
    # Moves made since the table was loaded are for the next run.
    rows = list(table.game.moves.filter(number__lte=table.game.version).order_by("number"))
    if [row.number for row in rows] != list(range(table.game.version + 1)):
        return "moves are missing"
    # A migration that changes the format must have rewritten every row, and said so.
    formats = {table.game.format_version, *(row.format_version for row in rows)}
    if other := formats - {kind.format_version}:
        return f"it is stored in format {min(other)}, and this release reads {kind.format_version}"
    state = msgspec.json.decode(rows[0].move, type=kind.state_type)
    for row in rows[1:]:
        step = _step(table, state, row)
        if isinstance(step, Notice):
            return f"move {row.number} is refused: {step.text}"
        state, events = step
        if tuple(events) != tuple(msgspec.json.decode(row.events, type=kind.events_type)):
            return f"move {row.number} has other events"
    return None if state == table.state else "it ends in another state"


def _step(table: Table, state: Any, row: Move) -> tuple[Any, Sequence[Any]] | Notice:
    kind = table.kind
    if row.seat is not None:
        return kind.apply(state, row.seat, table.stored_move(row.move))
    move = msgspec.json.decode(row.move, type=HostMove)
    if isinstance(move, CallTime):
        return kind.call_time(state, move.at_once)
    return msgspec.convert(move.state, kind.state_type), ()
