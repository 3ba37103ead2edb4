"""What a class's sessions have set beyond its pupils' plans. Its reports count that as theirs."""

from collections.abc import Callable, Iterable, Mapping
from uuid import UUID

from lessons.maths.levels import SUMS, Level, Plan
from lessons.maths.operations import Operation
from sleepingqueens.accounts.models import Classroom

Source = Callable[[Classroom, Mapping[UUID, Plan]], Iterable[tuple[UUID, Level]]]
_sources: list[Source] = []


def register(source: Source) -> None:
    """`source(classroom, plans)` gives a child's id with each level lately set for them."""
    if source not in _sources:
        _sources.append(source)


def taught_in(
    classroom: Classroom | None, plans: Mapping[UUID, Plan]
) -> dict[UUID, dict[Operation, Level]]:
    found: dict[UUID, dict[Operation, Level]] = {child_id: {} for child_id in plans}
    if classroom:
        for source in _sources:
            for child_id, level in source(classroom, plans):
                own = found[child_id]
                own[level.operation] = widened(own.get(level.operation, level), level)
    return found


def widened(level: Level, other: Level) -> Level:
    if level.operation in SUMS:
        return Level(level.operation, within=max(level.within, other.within))
    tables = tuple(sorted({*level.tables, *other.tables}))
    return Level(level.operation, tables=tables, up_to=max(level.up_to, other.up_to))
