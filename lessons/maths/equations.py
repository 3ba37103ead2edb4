"""Equations built card by card, and how they are judged."""

from enum import StrEnum
from fractions import Fraction
from itertools import groupby, pairwise
from typing import TypeGuard

from msgspec import Struct

from lessons.maths.operations import Operation

Token = int | str

EQUALS = "="
MAX_CARDS = 5
# Far beyond any hand. They only keep absurd input cheap to turn down.
MAX_TOKENS = 41
MAX_DIGITS = 12

_OPERATIONS = {operation.value: operation for operation in Operation}


class Equation(Struct, frozen=True):
    """What was tapped, in order: an int is a card, a str is an operation's value or "=".

    Cards side by side are joined, so (7, "mul", 8, "=", 5, 6) reads 7 × 8 = 56.
    """

    tokens: tuple[int | str, ...]

    @property
    def cards(self) -> tuple[int, ...]:
        return tuple(token for token in self.tokens if isinstance(token, int))

    @property
    def operations(self) -> tuple[Operation, ...]:
        signs = (token for token in self.tokens if isinstance(token, str))
        return tuple(dict.fromkeys(_OPERATIONS[sign] for sign in signs if sign in _OPERATIONS))

    @property
    def text(self) -> str:
        words: list[str] = []
        for are_cards, tokens in groupby(self.tokens, key=_is_card):
            if are_cards:
                words.append("".join(map(str, tokens)))
            else:
                words.extend(map(_sign_text, tokens))
        return " ".join(words)


class EquationRules(Struct, frozen=True):
    operations: tuple[Operation, ...]
    two_sided: bool = False
    mixed: bool = False
    joined: bool = False
    # Only the tailored deck has a 0 card.
    zero: bool = False


class Verdict(StrEnum):
    TRUE = "true"
    FALSE = "false"
    NOT_IN_RULES = "not_in_rules"
    UNREADABLE = "unreadable"


class Reason(StrEnum):
    # Unreadable
    EMPTY = "empty"
    UNKNOWN_SYMBOL = "unknown_symbol"
    TOO_LONG = "too_long"
    NO_EQUALS = "no_equals"
    MISSING_NUMBER = "missing_number"
    MISSING_SIGN = "missing_sign"
    # False
    SIDES_DIFFER = "sides_differ"
    PRECEDENCE = "precedence"
    DIVIDED_BY_ZERO = "divided_by_zero"
    # True, but not in the rules
    SEVERAL_EQUALS = "several_equals"
    NO_OPERATION = "no_operation"
    OPERATION_OFF = "operation_off"
    MIXED_OFF = "mixed_off"
    TWO_SIDED_OFF = "two_sided_off"
    JOINED_OFF = "joined_off"
    CANNOT_JOIN = "cannot_join"
    TOO_MANY_CARDS = "too_many_cards"
    ZERO_CARD = "zero_card"


class Judgement(Struct, frozen=True):
    """`left` and `right` are the values of the sides, where they have one."""

    verdict: Verdict
    reason: Reason | None = None
    left: Fraction | None = None
    right: Fraction | None = None


class _Side(Struct, frozen=True):
    numbers: list[int]
    operations: list[Operation]


def judge(equation: Equation, rules: EquationRules) -> Judgement:
    """Truth is settled before form, so true maths is never called false."""
    if reason := _why_unreadable(equation.tokens):
        return Judgement(Verdict.UNREADABLE, reason)
    sides = _sides(equation.tokens)
    bad_join = _why_not_joinable(equation.tokens, rules)
    judgement = _compare(sides)
    if judgement.verdict is Verdict.FALSE:
        # "3 4 = 7" is a forgotten sign, not a claim that 34 is 7.
        return Judgement(Verdict.UNREADABLE, Reason.MISSING_SIGN) if bad_join else judgement
    if reason := _why_not_in_rules(equation, sides, rules) or bad_join:
        return Judgement(Verdict.NOT_IN_RULES, reason, judgement.left, judgement.right)
    return judgement


def can_join(tens: int, ones: int) -> bool:
    return 1 <= tens <= 9 and 1 <= ones <= 9


def _is_card(token: Token) -> TypeGuard[int]:
    return type(token) is int and 0 <= token < 10**MAX_DIGITS


def _is_sign(token: Token) -> bool:
    return isinstance(token, str) and (token == EQUALS or token in _OPERATIONS)


def _sign_text(token: Token) -> str:
    if not _is_sign(token):
        return "?"
    return EQUALS if token == EQUALS else _OPERATIONS[str(token)].sign


def _card_groups(tokens: tuple[Token, ...]) -> list[list[int]]:
    groups = groupby(tokens, key=_is_card)
    return [[int(card) for card in group] for are_cards, group in groups if are_cards]


def _why_unreadable(tokens: tuple[Token, ...]) -> Reason | None:
    if not tokens:
        return Reason.EMPTY
    if len(tokens) > MAX_TOKENS or any(type(t) is int and t >= 10**MAX_DIGITS for t in tokens):
        return Reason.TOO_LONG
    if not all(_is_card(token) or _is_sign(token) for token in tokens):
        return Reason.UNKNOWN_SYMBOL
    if any(_is_sign(a) and _is_sign(b) for a, b in pairwise((EQUALS, *tokens, EQUALS))):
        return Reason.MISSING_NUMBER
    if EQUALS not in tokens:
        return Reason.NO_EQUALS
    return None


def _sides(tokens: tuple[Token, ...]) -> list[_Side]:
    sides = [_Side([], [])]
    for are_cards, group in groupby(tokens, key=_is_card):
        word = "".join(map(str, group))
        if are_cards:
            sides[-1].numbers.append(int(word))
        elif word == EQUALS:
            sides.append(_Side([], []))
        else:
            sides[-1].operations.append(_OPERATIONS[word])
    return sides


def _value(side: _Side, *, precedence: bool = True) -> Fraction:
    total, term = Fraction(0), Fraction(side.numbers[0])
    for operation, number in zip(side.operations, side.numbers[1:], strict=True):
        if not precedence:
            total, term = Fraction(0), total + term
        if operation is Operation.MUL:
            term *= number
        elif operation is Operation.DIV:
            term /= number
        else:
            total, term = total + term, Fraction(number if operation is Operation.ADD else -number)
    return total + term


def _compare(sides: list[_Side]) -> Judgement:
    try:
        values = [_value(side) for side in sides]
    except ZeroDivisionError:
        return Judgement(Verdict.FALSE, Reason.DIVIDED_BY_ZERO)
    for left, right in pairwise(values):
        if left != right:
            read_in_order = {_value(side, precedence=False) for side in sides}
            reason = Reason.PRECEDENCE if len(read_in_order) == 1 else Reason.SIDES_DIFFER
            return Judgement(Verdict.FALSE, reason, left, right)
    return Judgement(Verdict.TRUE, None, values[0], values[1])


def _why_not_joinable(tokens: tuple[Token, ...], rules: EquationRules) -> Reason | None:
    joins = [group for group in _card_groups(tokens) if len(group) > 1]
    if joins and not rules.joined:
        return Reason.JOINED_OFF
    if not all(len(cards) == 2 and can_join(*cards) for cards in joins):
        return Reason.CANNOT_JOIN
    return None


def _why_not_in_rules(
    equation: Equation, sides: list[_Side], rules: EquationRules
) -> Reason | None:
    operations = equation.operations
    if len(sides) > 2:
        return Reason.SEVERAL_EQUALS
    if not operations:
        return Reason.NO_OPERATION
    if any(operation not in rules.operations for operation in operations):
        return Reason.OPERATION_OFF
    if len(operations) > 1 and not rules.mixed:
        return Reason.MIXED_OFF
    if all(side.operations for side in sides) and not rules.two_sided:
        return Reason.TWO_SIDED_OFF
    if len(equation.cards) > MAX_CARDS:
        return Reason.TOO_MANY_CARDS
    if 0 in equation.cards and not rules.zero:
        return Reason.ZERO_CARD
    return None
