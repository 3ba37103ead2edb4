"""Sets of facts beside the ranges and the tables. A level can hold any of its operation's."""

from enum import StrEnum, auto
from functools import cache

from lessons.maths.facts import Fact
from lessons.maths.operations import Operation

_ADD, _SUB, _MUL, _DIV = Operation


class Topic(StrEnum):
    """In teaching order."""

    ZERO = auto()
    BONDS_10 = auto()
    TEENS = auto()
    BONDS_20 = auto()
    TENS = auto()
    BONDS_100 = auto()
    DOUBLES = auto()
    TABLE_TENS = auto()
    SQUARES = auto()


BONDS = {Topic.BONDS_10: 10, Topic.BONDS_20: 20, Topic.BONDS_100: 100}
_OF_SUMS = tuple(Topic)[:6]
TOPICS = {
    _ADD: _OF_SUMS,
    _SUB: _OF_SUMS,
    _MUL: (Topic.ZERO, Topic.DOUBLES, Topic.TABLE_TENS, Topic.SQUARES),
    _DIV: (Topic.ZERO, Topic.DOUBLES, Topic.TABLE_TENS),
}


def fact_from_parts(operation: Operation, part: int, other: int) -> Fact:
    """From two addends or two factors. `other` is what is taken away, or divided by."""
    wholes = {_SUB: part + other, _DIV: part * other}
    return Fact.of(operation, wholes.get(operation, part), other)


@cache
def facts_of_topic(topic: Topic, operation: Operation) -> frozenset[Fact]:
    if topic not in TOPICS[operation]:
        return frozenset()
    pairs = _addends(topic) if operation in (_ADD, _SUB) else _factors(topic)
    if operation is _SUB:
        pairs += [(b, a) for a, b in pairs]
    facts = (fact_from_parts(operation, a, b) for a, b in pairs)
    return frozenset(fact for fact in facts if fact.is_whole)


def _addends(topic: Topic) -> list[tuple[int, int]]:
    if topic in BONDS:
        return [(n, BONDS[topic] - n) for n in range(1, BONDS[topic])]
    if topic is Topic.ZERO:
        return [(0, n) for n in range(21)]
    if topic is Topic.TEENS:
        return [(teen, n) for teen in range(11, 20) for n in range(1, 21 - teen)]
    tens = [(a, b) for a in range(10, 100, 10) for b in range(10, 100, 10)]
    return tens + [(10 * a, 10 * b) for a, b in tens if a + b <= 100]


def _factors(topic: Topic) -> list[tuple[int, int]]:
    if topic is Topic.ZERO:
        return [(0, n) for n in range(13)]
    if topic is Topic.DOUBLES:
        return [(n, 2) for n in range(1, 51)]
    if topic is Topic.SQUARES:
        return [(n, n) for n in range(1, 16)]
    return [(tens, n) for tens in range(20, 100, 10) for n in range(2, 10)]
