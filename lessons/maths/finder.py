"""Finds every equation that a hand of numbers can make."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import permutations
from math import gcd
from typing import NamedTuple

from lessons.maths.equations import EQUALS, MAX_CARDS, Equation, EquationRules, Token, can_join
from lessons.maths.operations import Operation


class _Number(NamedTuple):
    used: int  # one bit for each card of the hand
    tokens: tuple[int, ...]
    value: int


class _Side(NamedTuple):
    """Worth (total + term) / denominator. Plain integers are many times faster than Fraction."""

    used: int
    tokens: tuple[Token, ...]
    operations: frozenset[Operation]
    total: int
    term: int
    denominator: int


def find_equations(numbers: Iterable[int], rules: EquationRules) -> tuple[Equation, ...]:
    """Every playable way to lay out some of these cards.

    Those with most cards come first, and among them those with the answer on the right.
    """
    lowest = 0 if rules.zero else 1
    return _find(tuple(sorted(number for number in numbers if number >= lowest)), rules)


@lru_cache(maxsize=2048)
def _find(cards: tuple[int, ...], rules: EquationRules) -> tuple[Equation, ...]:
    if len(cards) < 3:
        return ()
    by_value: defaultdict[tuple[int, int], list[_Side]] = defaultdict(list)
    for side in _sides(cards, rules):
        numerator = side.total + side.term
        common = gcd(numerator, side.denominator)
        by_value[numerator // common, side.denominator // common].append(side)

    found: dict[tuple[Token, ...], tuple[int, int]] = {}
    for equals in by_value.values():
        # One side of any equation has at most half the cards.
        for short in (side for side in equals if side.used.bit_count() <= MAX_CARDS // 2):
            for other in equals:
                if not short.used & other.used and _may_face(short, other, rules):
                    size = (short.used | other.used).bit_count()
                    for left, right in ((short, other), (other, short)):
                        found[*left.tokens, EQUALS, *right.tokens] = (-size, len(right.operations))
    return tuple(Equation(tokens) for tokens in sorted(found, key=found.__getitem__))


def _may_face(one: _Side, other: _Side, rules: EquationRules) -> bool:
    operations = one.operations | other.operations
    return (
        bool(operations)
        and (one.used | other.used).bit_count() <= MAX_CARDS
        and (rules.mixed or len(operations) == 1)
        and (rules.two_sided or not (one.operations and other.operations))
    )


def _numbers(cards: tuple[int, ...], rules: EquationRules) -> list[_Number]:
    numbers = [_Number(1 << index, (card,), card) for index, card in enumerate(cards)]
    if rules.joined:
        numbers += [
            _Number(tens.used | ones.used, (tens.value, ones.value), 10 * tens.value + ones.value)
            for tens, ones in permutations(numbers, 2)
            if can_join(tens.value, ones.value)
        ]
    return numbers


def _sides(cards: tuple[int, ...], rules: EquationRules) -> Iterator[_Side]:
    numbers = _numbers(cards, rules)
    most_cards = min(len(cards), MAX_CARDS) - 1
    sides = [_Side(n.used, n.tokens, frozenset(), 0, n.value, 1) for n in numbers]
    while sides:
        yield from sides
        sides = [
            _extend(side, operation, number)
            for side in sides
            if side.used.bit_count() < most_cards
            for number in numbers
            if not side.used & number.used and (side.used | number.used).bit_count() <= most_cards
            for operation in rules.operations
            if rules.mixed or not side.operations or operation in side.operations
            if number.value or operation is not Operation.DIV
        ]


def _extend(side: _Side, operation: Operation, number: _Number) -> _Side:
    used, tokens, operations, total, term, denominator = side
    if operation is Operation.ADD:
        total, term = total + term, number.value * denominator
    elif operation is Operation.SUB:
        total, term = total + term, -number.value * denominator
    elif operation is Operation.MUL:
        term *= number.value
    else:
        total, denominator = total * number.value, denominator * number.value
    tokens = (*tokens, operation.value, *number.tokens)
    return _Side(used | number.used, tokens, operations | {operation}, total, term, denominator)
