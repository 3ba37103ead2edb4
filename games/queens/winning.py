"""Who has won, if anybody."""

from collections.abc import Sequence

from games.queens.events import WinReason, Won
from games.queens.queens import Queen, points_of
from games.queens.rules import Goal


def find_win(queens: Sequence[Sequence[Queen]], goal: Goal, *, all_awake: bool) -> Won | None:
    for seat, held in enumerate(queens):
        if len(held) >= goal.queens:
            return Won((seat,), WinReason.QUEENS)
        if goal.points is not None and points_of(held) >= goal.points:
            return Won((seat,), WinReason.POINTS)
    return Won(leaders(queens, goal), WinReason.ALL_AWAKE) if all_awake else None


def leaders(queens: Sequence[Sequence[Queen]], goal: Goal) -> tuple[int, ...]:
    """Most points, if points count, and then most queens."""
    scores = [(0 if goal.points is None else points_of(held), len(held)) for held in queens]
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))
