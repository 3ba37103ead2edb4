"""The parts of a hint."""

from enum import StrEnum, auto

from msgspec import Struct

from lessons.maths.operations import Operation
from lessons.maths.pictures import Picture


class Strategy(StrEnum):
    COUNT_ON = auto()
    COUNT_ALL = auto()
    DOUBLES = auto()
    NEAR_DOUBLES = auto()
    MAKE_TEN = auto()
    TEN_AND_MORE = auto()
    TENS_AND_ONES = auto()
    JUMP_ON = auto()
    COUNT_BACK = auto()
    TAKE_AWAY = auto()
    BACK_TO_TEN = auto()
    TAKE_BLOCKS = auto()
    JUMP_BACK = auto()
    COUNT_UP = auto()
    FILL_UP = auto()
    HOW_MANY_GONE = auto()
    THINK_DOUBLES = auto()
    THINK_ADDITION = auto()
    ONE_GROUP = auto()
    COUNT_TENS = auto()
    SKIP_COUNT = auto()
    DOUBLE = auto()
    DOUBLE_AND_ONE = auto()
    DOUBLE_TWICE = auto()
    FIVE_AND_MORE = auto()
    TEN_LESS_ONE = auto()
    TEN_TIMES_AND_MORE = auto()
    SPLIT = auto()
    COUNT_GROUPS = auto()
    COUNT_JUMPS = auto()
    THINK_MULTIPLICATION = auto()
    UNCHANGED = auto()
    TIMES_TEN = auto()
    THINK_TENS = auto()
    NOTHING_ADDED = auto()
    NOTHING_TAKEN = auto()
    ALL_TAKEN = auto()
    EMPTY_GROUPS = auto()
    NOTHING_TO_GROUP = auto()
    IN_TENS = auto()
    IN_HUNDREDS = auto()
    HALVE = auto()


class Step(Struct, frozen=True):
    """A true equation: the terms, joined by the operation, make the result."""

    operation: Operation
    terms: tuple[int, ...]
    result: int


class Hint(Struct, frozen=True):
    """`a` and `b` are the two numbers the child was given, as the strategy's words use them."""

    strategy: Strategy
    a: int
    b: int
    picture: Picture
    steps: tuple[Step, ...] = ()


def plus(*terms: int, sought: type[int] = int) -> Step:
    return Step(Operation.ADD, terms, sought(sum(terms)))


def minus(a: int, b: int, *, sought: type[int] = int) -> Step:
    return Step(Operation.SUB, (a, b), sought(a - b))


def times(a: int, b: int) -> Step:
    return Step(Operation.MUL, (a, b), a * b)
