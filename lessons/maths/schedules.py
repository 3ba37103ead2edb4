"""A term's times tables, week by week."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

LONGEST_WEEKS = 52


class Stretch(Struct, frozen=True, array_like=True):
    """Weeks count from 1, and both ends belong to it."""

    first: int
    last: int
    tables: tuple[int, ...]


class Flaw(NamedTuple):
    week: int
    is_gap: bool


def first_flaw(stretches: Sequence[Stretch]) -> Flaw | None:
    """The first week, up to the last one named, that has no tables or two sets of them."""
    for week in range(1, max((each.last for each in stretches), default=0) + 1):
        covering = sum(each.first <= week <= each.last for each in stretches)
        if covering != 1:
            return Flaw(week, is_gap=not covering)
    return None


def stretch_in(stretches: Sequence[Stretch], week: int) -> Stretch | None:
    return next((each for each in stretches if each.first <= week <= each.last), None)


def tables_in(stretches: Sequence[Stretch], week: int, *, with_earlier: bool) -> tuple[int, ...]:
    """None before the first week or after the last."""
    if stretch_in(stretches, week) is None:
        return ()
    met = (each for each in stretches if each.first <= week and (with_earlier or week <= each.last))
    return tuple(sorted({table for each in met for table in each.tables}))
