"""Levels and plans: which facts a child practises."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from lessons.maths.facts import Fact
from lessons.maths.operations import Operation
from lessons.maths.topics import TOPICS, Topic, fact_from_parts, facts_of_topic

SUMS = (Operation.ADD, Operation.SUB)
RANGES = (5, 10, 20, 100)


class Level(Struct, frozen=True, omit_defaults=True):
    """+ and − go by `within`; × and ÷ by `tables`, each taken from 1 to `up_to`.

    `topics` add their facts to those, or stand alone.
    """

    operation: Operation
    within: int = 0
    tables: tuple[int, ...] = ()
    up_to: int = 10
    topics: tuple[Topic, ...] = ()

    def __post_init__(self) -> None:
        if not set(self.topics) <= set(TOPICS[self.operation]):
            raise ValueError(f"topics must be among {TOPICS[self.operation]}")
        if self.topics and not self.within and not self.tables:
            return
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
    def base(self) -> "Level | None":
        """Its range or tables alone, if it has any."""
        return replace(self, topics=()) if self.within or self.tables else None

    @property
    def height(self) -> float:
        """Orders levels, from first sums to many tables."""
        if self.operation in SUMS:
            return sum(each <= self.within for each in RANGES) or 1
        return len(RANGES) + len(self.tables) / 3

    def covers(self, other: "Level") -> bool:
        """The other, of the same operation, brings no wider range, new table or new topic."""
        return (
            other.within <= self.within
            and set(other.tables) <= set(self.tables)
            and set(other.topics) <= set(self.topics)
        )

    def joined(self, other: "Level") -> "Level":
        """The least level that covers both."""
        return Level(
            self.operation,
            within=max(self.within, other.within),
            tables=tuple(sorted({*self.tables, *other.tables})),
            up_to=max(self.up_to, other.up_to),
            topics=tuple(each for each in Topic if each in self.topics + other.topics),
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
    facts = {fact_from_parts(level.operation, a, b) for a, b in pairs}
    for topic in level.topics:
        added = facts_of_topic(topic, level.operation)
        # A child who works within 5 is not asked 17 + 0.
        is_capped = topic is Topic.ZERO and level.within
        facts |= {each for each in added if not is_capped or max(each.a, each.b) <= level.within}
    return tuple(sorted(facts))
