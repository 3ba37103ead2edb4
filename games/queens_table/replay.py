"""The table as it stood after some of its moves."""

from collections.abc import Sequence
from typing import Any

from games.queens.events import Event
from games.queens.memory import seen_by
from games.queens.queens import points_of
from games.queens.replay import replay
from games.queens.rules import Rules
from games.queens.state import Phase
from games.queens.view import PlayerView, SeatView
from games.queens_table.pictures import cards_picture
from games.queens_table.scene import scene
from games.tables.table import Viewer


def replay_scene(
    rules: Rules, batches: Sequence[Sequence[Event]], viewer: Viewer
) -> dict[str, Any]:
    """Even a game of open hands shows one hand here: the watcher may not be a player."""
    then = replay(batches)[-1]
    movers = (getattr(event, "seat", None) for event in batches[-1])
    view = SeatView(
        seat=viewer.seat,
        hand=() if viewer.seat is None else then.hands[viewer.seat],
        phase=Phase.OVER,
        actor=next(movers, None),
        turn=then.turn,
        players=tuple(
            PlayerView(seat, queens, points_of(queens), len(then.hands[seat]), None)
            for seat, queens in enumerate(then.queens)
        ),
        places=tuple(queen is not None for queen in then.places),
        pile_count=then.pile_count,
        top_discard=then.top_discard,
        attack=None,
        wake_reason=None,
        goal=rules.goal(len(then.hands)),
        rules=rules,
        equation_rules=rules.equation_rules(),
        winners=then.winners,
        last_round=then.last_round,
        facts=(),
        ease=0.0,
        peeked=seen_by(viewer.seat, then.peeks, then.places),
    )
    return scene(view, viewer) | {"hand": cards_picture(view.hand)}
