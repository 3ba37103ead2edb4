"""Computer players. They see one seat's view and what anybody watching could remember."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from random import Random

from games.chance import pick
from games.queens.buddy import Effort, effort
from games.queens.cards import Kind
from games.queens.moves import (
    Defend,
    Discard,
    Jester,
    King,
    Knight,
    Move,
    Peek,
    PlayEquation,
    Potion,
    Wake,
)
from games.queens.options import group_discards, legal_moves
from games.queens.queens import Queen, points_of, quarrels_with, queens_in_play
from games.queens.state import Phase, Places
from games.queens.view import SeatView
from lessons.maths.equations import Equation
from lessons.maths.finder import find_equations

# With no number to discard, a clever bot gives up the first of these that it holds.
_LEAST_USEFUL_FIRST = (Kind.POTION, Kind.KNIGHT, Kind.WAND, Kind.DRAGON)
_FILLS_LANTERN = {"random": 0.25, "sleepy": 0.25, "buddy": 0.5, "clever": 1.0}


def bot_move(
    name: str, view: SeatView, remembered: Places, chance: Random, fills: float | None = None
) -> Move:
    """`fills` is the share of rounds in which its lantern is full, if not its character's."""
    if name not in _BOTS:
        raise ValueError(f"there is no bot called {name!r}")
    if view.seat is None or view.seat != view.actor:
        raise ValueError("it is not this seat's move")
    if view.peeked:
        remembered = tuple(a or b for a, b in zip(remembered, view.peeked, strict=True))
    unseen = [place for place in view.sleeping_places if not remembered[place]]
    # The guided game is scripted, and has no place for a bot's peek.
    if view.may_peek and view.opens_turn and unseen and not view.rules.stacked:
        is_resting = name == "buddy" and effort(view) is not Effort.FULL
        usual = 0 if is_resting else _FILLS_LANTERN[name]
        if chance.random() < (usual if fills is None else fills):
            return Peek(pick(unseen, chance))
    return _BOTS[name](view, remembered, chance)


def _random(view: SeatView, remembered: Places, chance: Random) -> Move:
    """Picks what to play and then how, or a king would count once for each sleeping queen."""
    ways: defaultdict[Hashable, list[Move]] = defaultdict(list)
    for move in legal_moves(view):
        ways[_what_is_played(move)].append(move)
    return pick(pick(list(ways.values()), chance), chance)


def _what_is_played(move: Move) -> Hashable:
    if isinstance(move, PlayEquation):
        return tuple(sorted(Equation(move.tokens).cards))
    return move if isinstance(move, Discard) else type(move)


def _sleepy(view: SeatView, remembered: Places, chance: Random) -> Move:
    return (_clever if chance.random() < 0.5 else _random)(view, remembered, chance)


def _clever(view: SeatView, remembered: Places, chance: Random) -> Move:
    if view.phase is Phase.DEFEND:
        return Defend(view.can_block)
    if view.phase is Phase.WAKE:
        return Wake(_best_place(view, remembered, chance))
    if view.holds(Kind.KING):
        return King(_best_place(view, remembered, chance))
    if view.holds(Kind.KNIGHT) and (targets := view.knight_targets):
        return Knight(_leaders_best(view, targets))
    if view.holds(Kind.POTION) and (targets := view.potion_targets):
        return Potion(_leaders_best(view, targets), pick(view.empty_places, chance))
    if view.holds(Kind.JESTER):
        return Jester()
    return _longest_discard(view, chance)


def _buddy(view: SeatView, remembered: Places, chance: Random) -> Move:
    """Plays as `clever` does until it is too far ahead. It never throws a king away."""
    trying = effort(view)
    if trying is Effort.FULL or view.phase is Phase.WAKE:
        return _clever(view, remembered, chance)
    if view.phase is Phase.DEFEND:
        return Defend(False)
    can_wait = any(card.kind is not Kind.KING for card in view.hand)
    if view.holds(Kind.KING) and not (trying is Effort.DAWDLING and can_wait):
        return King(_best_place(view, remembered, chance))
    if view.holds(Kind.JESTER):
        return Jester()
    move = _longest_discard(view, chance)
    unused = [kind for kind in _LEAST_USEFUL_FIRST if view.holds(kind)]
    if unused and isinstance(move, Discard) and len(move.cards) == 1:
        # Cards that it will not play would clog its hand and drag the game out.
        return Discard((unused[0].value,))
    return move


def _best_place(view: SeatView, remembered: Places, chance: Random) -> int:
    """A queen nobody has seen is worth the average of all such queens."""
    own = next(player.queens for player in view.players if player.seat == view.seat)
    seen = {queen for player in view.players for queen in player.queens} | set(remembered)
    unseen = [q for q in queens_in_play(extra=view.rules.extra_queens) if q not in seen]
    average = points_of(unseen) / max(len(unseen), 1)

    def worth(place: int) -> float:
        queen = remembered[place]
        if queen is None:
            return average
        if quarrels_with(queen, own):
            return 0
        return queen.points + (average if queen is Queen.ROSE else 0)

    worths = {place: worth(place) for place in view.sleeping_places}
    best = max(worths.values())
    return pick([place for place, value in worths.items() if value == best], chance)


def _leaders_best(view: SeatView, targets: tuple[Queen, ...]) -> Queen:
    lead = {q: view.goal.nearness(player.queens) for player in view.players for q in player.queens}
    return max(targets, key=lambda queen: (lead[queen], queen.points))


def _longest_discard(view: SeatView, chance: Random) -> Move:
    numbers = view.numbers
    equations = find_equations(numbers, view.equation_rules)
    groups = group_discards(view)
    if equations and not (groups and len(groups[0].cards) > len(equations[0].cards)):
        return PlayEquation(equations[0].tokens)
    if groups:
        return groups[0]
    if numbers:
        return Discard((str(pick(numbers, chance)),))
    return Discard((next(kind.value for kind in _LEAST_USEFUL_FIRST if view.holds(kind)),))


_BOTS: dict[str, Callable[[SeatView, Places, Random], Move]] = {
    "random": _random,
    "sleepy": _sleepy,
    "clever": _clever,
    "buddy": _buddy,
}
BOT_NAMES = tuple(_BOTS)
