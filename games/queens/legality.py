"""Decides whether a move may be made. Any value that decodes as a move is safe here."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from games.queens.cards import DEFENCE_AGAINST, Card, Kind, numbers_in
from games.queens.moves import Defend, Discard, Jester, King, Knight, Move, Peek, Potion, Wake
from games.queens.queens import Queen, is_protected, quarrels_with
from games.queens.refusals import Refusal
from games.queens.rules import Rules
from games.queens.state import Attack, State
from lessons.maths.equations import Equation, Verdict, judge
from lessons.maths.parsing import missing_cards

_EQUATION_REFUSALS = {
    Verdict.FALSE: Refusal.EQUATION_FALSE,
    Verdict.NOT_IN_RULES: Refusal.EQUATION_NOT_IN_RULES,
    Verdict.UNREADABLE: Refusal.EQUATION_UNREADABLE,
}


def why_refused(state: State, seat: int, move: Move) -> Refusal | None:
    if state.winners:
        return Refusal.GAME_OVER
    if seat != state.actor:
        return Refusal.NOT_YOUR_TURN
    if state.attack:
        if not isinstance(move, Defend):
            return Refusal.MUST_DEFEND
        return _why_no_block(state.hands[seat], state.attack) if move.block else None
    if state.wake:
        return _why_no_wake(state, move.place) if isinstance(move, Wake) else Refusal.MUST_WAKE
    return _why_no_action(state, seat, move)


def why_no_target(kind: Kind, queen: Queen, own_queens: Collection[Queen]) -> Refusal | None:
    """Why a knight or potion may not be aimed at this queen of an opponent's."""
    if is_protected(queen):
        return Refusal.QUEEN_PROTECTED
    if kind is Kind.KNIGHT and quarrels_with(queen, own_queens):
        return Refusal.CAT_AND_DOG
    return None


def why_no_discard(codes: Sequence[str], rules: Rules) -> Refusal | None:
    """Why these held cards may not go together."""
    if len(codes) <= 1:
        return None if codes else Refusal.NO_CARDS
    numbers = sorted(int(code) for code in codes if code.isdecimal())
    steps = {b - a for a, b in pairwise(numbers)} if len(numbers) == len(codes) else None
    if len(codes) == 2:
        return None if steps == {0} else Refusal.NOT_A_PAIR
    if steps == {0}:
        return None if rules.sets else Refusal.SETS_OFF
    if steps == {1}:
        return None if rules.runs else Refusal.RUNS_OFF
    return Refusal.NOT_A_GROUP


def _why_no_action(state: State, seat: int, move: Move) -> Refusal | None:
    hand = state.hands[seat]
    match move:
        case Defend():
            return Refusal.NOT_ATTACKED
        case Wake():
            return Refusal.NO_WAKE_OWED
        case Peek(place):
            return _why_no_peek(state, seat, place)
        case King(place):
            return _why_not_held(hand, [Kind.KING]) or _why_no_wake(state, place)
        case Knight(queen):
            return _why_no_attack(state, seat, Kind.KNIGHT, queen)
        case Potion(queen, place):
            return _why_no_attack(state, seat, Kind.POTION, queen) or _why_no_bed(state, place)
        case Jester():
            return _why_not_held(hand, [Kind.JESTER])
        case Discard(codes):
            return _why_not_held(hand, codes) or why_no_discard(codes, state.rules)
    equation = Equation(move.tokens)
    if missing_cards(equation, numbers_in(hand)):
        return Refusal.CARD_NOT_HELD
    judgement = judge(equation, state.rules.equation_rules(state.seats[seat]))
    return _EQUATION_REFUSALS.get(judgement.verdict)


def _why_not_held(hand: tuple[Card, ...], codes: Iterable[str]) -> Refusal | None:
    held = Counter(codes) <= Counter(card.code for card in hand)
    return None if held else Refusal.CARD_NOT_HELD


def _why_no_wake(state: State, place: int) -> Refusal | None:
    asleep = 0 <= place < len(state.places) and state.places[place] is not None
    return None if asleep else Refusal.NO_QUEEN_THERE


def _why_no_peek(state: State, seat: int, place: int) -> Refusal | None:
    if not state.rules.lantern:
        return Refusal.NO_LANTERN
    if state.has_peeked:
        return Refusal.ONE_PEEK_A_TURN
    return Refusal.SEEN_ALREADY if (seat, place) in state.peeks else _why_no_wake(state, place)


def _why_no_bed(state: State, place: int) -> Refusal | None:
    empty = 0 <= place < len(state.places) and state.places[place] is None
    return None if empty else Refusal.PLACE_NOT_EMPTY


def _why_no_attack(state: State, seat: int, kind: Kind, queen: Queen) -> Refusal | None:
    if refusal := _why_not_held(state.hands[seat], [kind]):
        return refusal
    if queen in state.queens[seat] or not any(queen in queens for queens in state.queens):
        return Refusal.NOT_AN_OPPONENTS_QUEEN
    return why_no_target(kind, queen, state.queens[seat])


def _why_no_block(hand: tuple[Card, ...], attack: Attack) -> Refusal | None:
    if _why_not_held(hand, [DEFENCE_AGAINST[attack.kind]]):
        return Refusal.NO_DRAGON if attack.kind is Kind.KNIGHT else Refusal.NO_WAND
    return None
