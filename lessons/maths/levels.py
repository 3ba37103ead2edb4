"""Levels and plans: which facts a child practises."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from lessons.maths.facts import Fact
from lessons.maths.operations import Operation

SUMS = (Operation.ADD, Operation.SUB)
RANGES = (5, 10, 20, 100)


class Level(Struct, frozen=True, omit_defaults=True):
    """+ and − go by `within`; × and ÷ by `tables`, each taken from 1 to `up_to`."""

    operation: Operation
    within: int = 0
    tables: tuple[int, ...] = ()
    up_to: int = 10

    def __post_init__(self) -> None:
        if self.operation in SUMS:
            if self.within not in RANGES:
                raise ValueError(f"within must be one of {RANGES}")
        elif not self.tables or not all(1 <= table <= 12 for table in self.tables):
            raise ValueError("tables must name at least one table from 1 to 12")
        elif self.up_to not in (10, 12):
            raise ValueError("up_to must be 10 or 12")

    @property
    def facts(self) -> tuple[Fact, ...]:
        return _facts_of(self)

    @property
    def height(self) -> float:
        """Orders levels, from first sums to many tables."""
        if self.operation in SUMS:
            return RANGES.index(self.within) + 1
        return len(RANGES) + len(self.tables) / 3

    def covers(self, other: "Level") -> bool:
        """The other, of the same operation, brings no wider range and no new table."""
        return other.within <= self.within and set(other.tables) <= set(self.tables)

    def joined(self, other: "Level") -> "Level":
        """The least level that covers both."""
        return Level(
            self.operation,
            within=max(self.within, other.within),
            tables=tuple(sorted({*self.tables, *other.tables})),
            up_to=max(self.up_to, other.up_to),
        )


class Plan(Struct, frozen=True, omit_defaults=True):
    """One level for each operation practised. `focus` names facts to favour."""

    levels: tuple[Level, ...]
    focus: tuple[Fact, ...] = ()

    @property
    def operations(self) -> tuple[Operation, ...]:
        return tuple(level.operation for level in self.levels)

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(fact for level in self.levels for fact in level.facts)

    def favouring(self, facts: Iterable[Fact]) -> "Plan":
        """The plan with this focus, and the easiest level of any operation that it adds."""
        focus = tuple(dict.fromkeys(facts))
        operations = (*self.operations, *(fact.operation for fact in focus))
        return Plan(self.levels, focus).for_operations(operations)

    def for_operations(self, operations: Iterable[Operation]) -> "Plan":
        """The plan at a table with these operations. One outside it gets its easiest level."""
        own = {level.operation: level for level in self.levels}
        levels = {each: own.get(each) or easiest_level(each) for each in operations}
        return Plan(tuple(levels.values()), tuple(f for f in self.focus if f.operation in levels))


def easiest_level(operation: Operation) -> Level:
    return Level(operation, within=5) if operation in SUMS else Level(operation, tables=(2, 5, 10))


def default_plan(operations: Iterable[Operation]) -> Plan:
    """For a player with no plan: within 20, and tables 2 to 10."""
    tables = tuple(range(2, 11))
    return Plan(
        tuple(Level(o, within=20) if o in SUMS else Level(o, tables=tables) for o in operations)
    )


@lru_cache(maxsize=256)
def _facts_of(level: Level) -> tuple[Fact, ...]:
    if level.operation in SUMS:
        pairs = [(a, b) for a in range(1, level.within) for b in range(1, level.within - a + 1)]
        if level.within == 20:
            pairs = [(a, b) for a, b in pairs if max(a, b) <= 10]
        elif level.within == 100:
            pairs = [(a, b) for a, b in pairs if a + b > 20]
    else:
        pairs = [(n, table) for table in level.tables for n in range(1, level.up_to + 1)]
    if level.operation is Operation.SUB:
        pairs = [(a + b, b) for a, b in pairs]
    elif level.operation is Operation.DIV:
        pairs = [(a * b, b) for a, b in pairs]
    return tuple(sorted({Fact.of(level.operation, a, b) for a, b in pairs}))
