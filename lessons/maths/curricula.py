"""Each country's ladder of levels, and the step on which each school year starts."""

from functools import cache
from typing import NamedTuple

from lessons.maths.levels import RANGES, SUMS, Level
from lessons.maths.operations import Operation
from lessons.maths.topics import Topic

NOT_YET = -1
# With no system, a family or class keeps the ladder and the starts of release 0.1.0.
ENGLAND, US, SPAIN = "england", "us", "spain"
SYSTEMS = (ENGLAND, US, SPAIN)


class SchoolYear(NamedTuple):
    """`grade` is the US one, whatever the system."""

    grade: int
    system: str = ""


# A bare grade has no system.
Year = SchoolYear | int

_TABLES = ((2, 5, 10), (2, 3, 4, 5, 10), (2, 3, 4, 5, 6, 8, 10), tuple(range(2, 11)))
_ENGLANDS_TABLES = (_TABLES[0], (2, 3, 4, 5, 8, 10), *_TABLES[2:])
_WITH_RANGE = {10: (Topic.ZERO,), 20: (Topic.ZERO, Topic.TEENS)}
_NO = NOT_YET
# By grade: the steps of + − × ÷. Later grades start where the last does.
_STARTS = {
    "": ((0, 0, _NO, _NO), (1, 1, _NO, _NO), (2, 2, 0, _NO), (2, 2, 1, 0), (3,) * 4, (3, 3, 4, 4)),
    ENGLAND: ((0, 0, _NO, _NO), (2, 2, 0, 0), (3, 3, 1, 1), (3, 3, 4, 4)),
    US: ((0, 0, _NO, _NO), (1, 1, _NO, _NO), (2, 2, _NO, _NO), (3, 3, 3, 3)),
    SPAIN: ((0, 0, _NO, _NO), (1, 1, _NO, _NO), (2, 2, _NO, _NO), (3, 3, 1, 0), (3, 3, 3, 3)),
}


def school_year(year: Year) -> SchoolYear:
    return year if isinstance(year, SchoolYear) else SchoolYear(year)


def starting_step(year: Year, operation: Operation) -> int:
    grade, system = school_year(year)
    starts = _STARTS[system]
    return starts[min(max(grade, 0), len(starts) - 1)][list(Operation).index(operation)]


@cache
def steps_in(system: str, operation: Operation) -> tuple[Level, ...]:
    """Ladders store indexes, so every system has as many steps, and none is ever inserted."""
    if operation in SUMS:
        topics = _WITH_RANGE if system else {}
        return tuple(Level(operation, within=n, topics=topics.get(n, ())) for n in RANGES)
    steps, up_to = (_ENGLANDS_TABLES, 12) if system == ENGLAND else (_TABLES, 10)
    return (
        *(Level(operation, tables=tables, up_to=up_to) for tables in steps),
        Level(operation, tables=tuple(range(2, 13)), up_to=12),
    )
