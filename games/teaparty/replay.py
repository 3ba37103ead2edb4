"""Rebuilds the board from events alone. It knows no rules, so a rule change breaks no replay."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from games.teaparty import events
from games.teaparty.state import Invitation, Player


class Snapshot(Struct, frozen=True):
    """The board after a move."""

    players: tuple[Player, ...] = ()
    turn: int = 0
    last_drawn: Invitation | None = None
    winners: tuple[int, ...] = ()
    over: bool = False


def replay(moves: Iterable[Iterable[events.Event]]) -> tuple[Snapshot, ...]:
    """One snapshot for each batch of events: the start's first, then each move's."""
    board = Snapshot()
    snapshots = []
    for batch in moves:
        for event in batch:
            board = _follow(board, event)
        snapshots.append(board)
    return tuple(snapshots)


def _follow(board: Snapshot, event: events.Event) -> Snapshot:
    def changed(seat: int, **changes: Any) -> Snapshot:
        players = list(board.players)
        players[seat] = replace(players[seat], **changes)
        return replace(board, players=tuple(players))

    match event:
        case events.Began(colours):
            return Snapshot(tuple(map(Player, colours)))
        case events.TurnBegan(seat):
            return replace(board, turn=seat)
        case events.Drew(_, card):
            return replace(board, last_drawn=card)
        case events.Moved(seat, end=end):
            return changed(seat, place=end)
        case events.Charmed(seat, neighbourhood):
            return changed(seat, charms=(*board.players[seat].charms, neighbourhood))
        case events.TookTeacup(seat):
            return changed(seat, teacups=board.players[seat].teacups + 1)
        case events.TookFairy(seat):
            return changed(seat, fairies=board.players[seat].fairies + 1)
        case events.Won(seats):
            return replace(board, winners=seats)
        case events.Ended():
            return replace(board, over=True)
    return board
