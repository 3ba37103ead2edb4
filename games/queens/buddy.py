"""How hard the bot `buddy` tries, from the score and from how its opponent has fared lately."""

from collections.abc import Sequence
from enum import Enum, auto

from games.queens.view import SeatView

RECENT_GAMES = 10
# Losing this many more of the recent games than were won brings the most ease.
_FULL_EASE_AFTER = 5
# A lead is a share of the goal: one queen of five is 0.2.
_EASE_AS_LEAD = 0.6
_PEACEFUL_LEAD = 0.1
# Waiting makes games long, so it is kept for a child on a losing run who is close to winning.
_DAWDLING_EASE = 0.5
_DAWDLING_NEARNESS = 0.7


class Effort(Enum):
    FULL = auto()
    PEACEFUL = auto()  # neither attacks nor blocks
    DAWDLING = auto()  # also keeps its kings for later


def ease_from(won: Sequence[bool]) -> float:
    """From whether the child won each game, newest first: 1 after losses, -1 after wins."""
    behind = sum(-1 if win else 1 for win in won[:RECENT_GAMES])
    return max(-1.0, min(1.0, behind / _FULL_EASE_AFTER))


def effort(view: SeatView) -> Effort:
    assert view.seat is not None
    nearness = [view.goal.nearness(player.queens) for player in view.players]
    own = nearness.pop(view.seat)
    lead = own - max(nearness) + view.ease * _EASE_AS_LEAD
    if lead <= _PEACEFUL_LEAD:
        return Effort.FULL
    if view.ease >= _DAWDLING_EASE and max(nearness) >= _DAWDLING_NEARNESS:
        return Effort.DAWDLING
    return Effort.PEACEFUL
