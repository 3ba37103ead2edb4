"""The moves open to a seat, worked out from its view alone."""

from itertools import combinations

from games.queens.cards import Kind
from games.queens.legality import why_no_discard
from games.queens.moves import (
    Defend,
    Discard,
    Jester,
    King,
    Knight,
    Move,
    PlayEquation,
    Potion,
    Wake,
)
from games.queens.state import Phase
from games.queens.view import SeatView
from lessons.maths.finder import find_equations


def legal_moves(view: SeatView) -> tuple[Move, ...]:
    """Every legal move: an equation in each of its layouts, a discard in rising order only."""
    if view.seat is None or view.seat != view.actor:
        return ()
    if view.phase is Phase.DEFEND:
        return (Defend(True), Defend(False)) if view.can_block else (Defend(False),)
    if view.phase is Phase.WAKE:
        return tuple(map(Wake, view.sleeping_places))
    moves: list[Move] = []
    if view.holds(Kind.KING):
        moves += map(King, view.sleeping_places)
    if view.holds(Kind.KNIGHT):
        moves += map(Knight, view.knight_targets)
    if view.holds(Kind.POTION):
        moves += (Potion(q, place) for q in view.potion_targets for place in view.empty_places)
    if view.holds(Kind.JESTER):
        moves.append(Jester())
    moves += (Discard((code,)) for code in dict.fromkeys(card.code for card in view.hand))
    moves += group_discards(view)
    moves += (PlayEquation(e.tokens) for e in find_equations(view.numbers, view.equation_rules))
    return tuple(moves)


def group_discards(view: SeatView) -> tuple[Discard, ...]:
    """The pairs, sets and runs in the hand, longest first."""
    codes = [str(number) for number in sorted(view.numbers)]
    longest = len(codes) if view.rules.sets or view.rules.runs else 2
    groups = (group for size in range(longest, 1, -1) for group in combinations(codes, size))
    return tuple(Discard(g) for g in dict.fromkeys(groups) if not why_no_discard(g, view.rules))
