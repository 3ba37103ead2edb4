"""Why an answer might be wrong. One answer can have several causes, so none is certain."""

from collections.abc import Iterable
from enum import StrEnum

from lessons.maths.equations import Equation
from lessons.maths.facts import Fact
from lessons.maths.operations import Operation


class Mistake(StrEnum):
    NEIGHBOUR = "neighbour"
    WRONG_OPERATION = "wrong_operation"
    OFF_BY_ONE = "off_by_one"
    REVERSED = "reversed"
    SWAPPED_DIGITS = "swapped_digits"
    PLACE_VALUE = "place_value"
    ZERO = "zero"
    EXTRA_TEN = "extra_ten"


def possible_mistakes(fact: Fact, given: int, expected: int | None = None) -> tuple[Mistake, ...]:
    """`expected` is the number that was hidden, where that was not the result: 7 × ▢ = 56."""
    if expected is None or expected == fact.result:
        return _mistakes(fact.operation, fact.a, fact.b, given)
    if given == expected:
        return ()
    shown = fact.b if expected == fact.a else fact.a
    close = abs(given - expected) == 1
    in_table = fact.operation is Operation.MUL or (
        fact.operation is Operation.DIV and expected == fact.b
    )
    next_multiple = not in_table and fact.operation is Operation.DIV
    return _those(
        neighbour=(close and in_table) or (next_multiple and abs(given - expected) == shown),
        wrong_operation=given in _results(max(shown, fact.result), min(shown, fact.result)),
        off_by_one=close,
        swapped_digits=_swapped(given, expected),
        place_value=_misplaced(given, expected),
        extra_ten=fact.operation in _SUMS and _is_extra_ten(shown, expected, given),
    )


def mistakes_in(equation: Equation) -> tuple[Mistake, ...]:
    """For `a ∘ b = c` either way round, including 3 − 8 = 5, which is about no fact."""
    words = equation.text.split()
    if len(words) != 5 or not all(word.isdecimal() for word in words[::2]):
        return ()
    if words[1] == "=":
        words = [*words[2:], "=", words[0]]
    for operation in Operation:
        if (words[1], words[3]) == (operation.sign, "="):
            return _mistakes(operation, int(words[0]), int(words[2]), int(words[4]))
    return ()


def stored(mistakes: Iterable[Mistake]) -> str:
    """As `Attempt.mistake` holds them."""
    return ",".join(mistakes)


def from_stored(text: str) -> tuple[Mistake, ...]:
    return tuple(mistake for mistake in Mistake if mistake in text.split(","))


def _mistakes(operation: Operation, a: int, b: int, given: int) -> tuple[Mistake, ...]:
    right = _result(operation, a, b)
    if given == right:
        return ()
    gap = None if right is None else abs(given - right)
    neighbours = {Operation.MUL: (a, b), Operation.DIV: (1,)}.get(operation, ())
    return _those(
        neighbour=gap in neighbours,
        wrong_operation=given in _results(a, b)
        or (operation in _ANY_ORDER and given in _results(b, a)),
        off_by_one=gap == 1,
        reversed=given == _result(operation, b, a)
        or (operation is Operation.SUB and a > b and given == _column_differences(a, b)),
        swapped_digits=right is not None and _swapped(given, right),
        place_value=right is not None and _misplaced(given, right),
        zero=operation not in _SUMS and right == 0 and given == max(a, b),
        extra_ten=operation is Operation.SUB and _is_extra_ten(b, a - b, given),
    )


_SUMS = (Operation.ADD, Operation.SUB)
_ANY_ORDER = (Operation.ADD, Operation.MUL)


def _those(**fits: bool) -> tuple[Mistake, ...]:
    return tuple(Mistake(name) for name, fit in fits.items() if fit)


def _result(operation: Operation, a: int, b: int) -> int | None:
    fact = Fact(operation, a, b)
    return fact.result if fact.is_whole else None


def _results(a: int, b: int) -> set[int | None]:
    return {_result(operation, a, b) for operation in Operation}


def _column_differences(a: int, b: int) -> int:
    """52 − 38 = 26: the smaller digit taken from the larger, whichever is on top."""
    return 10 * (a // 10 - b // 10) + abs(a % 10 - b % 10)


def _swapped(given: int, right: int) -> bool:
    return right >= 10 and given >= 10 and str(given) == str(right)[::-1]


def _misplaced(given: int, right: int) -> bool:
    """7 × 30 = 21, or 2,100."""
    return right > 10 and right % 10 == 0 and given in (right // 10, right * 10)


def _is_extra_ten(part: int, right: int, given: int) -> bool:
    """35 + 75 = 100: the tens made up to 100, and the ones to 10."""
    return part + right == 100 and part % 10 > 0 and given == right + 10
