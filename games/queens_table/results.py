"""Who won a finished game, and why."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.queens.events import WinReason
from games.queens.queens import Queen
from games.queens.view import SeatView
from games.queens.winning import find_win


def champions(leaders: Sequence[int], queens: Sequence[Sequence[Queen]]) -> list[int]:
    """Time can be called before anybody has a queen. The engine's tie is then nobody's win."""
    return [seat for seat in leaders if queens[seat]]


def why_it_ended(view: SeatView) -> str:
    queens = [player.queens for player in view.players]
    if not champions(view.winners, queens):
        return _("Nobody has a queen, so nobody wins this game.")
    best = view.players[view.winners[0]]
    won = find_win(queens, view.goal, all_awake=not any(view.places))
    if won is None:
        return f"{_('Time is up!')} {_tie_break(view)}"
    if won.reason is WinReason.ALL_AWAKE:
        return f"{_('All the queens are awake!')} {_tie_break(view)}"
    if won.reason is WinReason.POINTS:
        return _("%(points)d points win this game!") % {"points": best.points}
    count = len(best.queens)
    words = ngettext("%(count)s queen wins this game!", "%(count)s queens win this game!", count)
    return words % {"count": count}


def _tie_break(view: SeatView) -> str:
    if view.goal.points is None:
        return _("The most queens win.")
    most = view.players[view.winners[0]].points
    if sum(player.points == most for player in view.players) > len(view.winners):
        return _("The points are level, so the most queens win.")
    return _("The most points win.")
