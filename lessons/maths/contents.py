"""What a level holds. Nothing else needs to know which levels pool their facts."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from msgspec.structs import replace

from lessons.maths.facts import Fact
from lessons.maths.families import (
    ALL_FAMILIES,
    TOPIC_IDEAS,
    FactFamily,
    Idea,
    facts_in,
    families_of,
    families_without_topics,
    parts_of,
    pool_of,
)
from lessons.maths.levels import SUMS, Level, Plan

# Facts that are tracked as one: a single fact, or a pooled family. The first stands for them all.
Unit = tuple[Fact, ...]

# The widest range whose facts are tracked singly.
_SINGLY_WITHIN = 20


class Contents:
    """Get one from `contents_of`, which keeps what has been worked out."""

    def __init__(self, level: Level) -> None:
        self._level = level

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        base, topics = self._level.base, self._level.topics
        if base and base.within > _SINGLY_WITHIN:
            # Its pools go on asking 30 + 40, though a topic now tracks the answer.
            pools: dict[FactFamily, list[Fact]] = {}
            for fact in base.facts:
                pools.setdefault(families_without_topics(fact)[0], []).append(fact)
            added = Level(base.operation, topics=topics).facts if topics else ()
            return (*map(tuple, pools.values()), *units_of(added))
        return units_of(self._level.facts)

    @cached_property
    def singles(self) -> tuple[Fact, ...]:
        return tuple(unit[0] for unit in self.units if not pool_of(unit[0]))

    @cached_property
    def pools(self) -> tuple[FactFamily, ...]:
        return tuple(pool for unit in self.units if (pool := pool_of(unit[0])))

    @cached_property
    def keys(self) -> frozenset[str]:
        """Under which mastery tracks the units."""
        return frozenset([*(fact.key for fact in self.singles), *(p.key for p in self.pools)])

    @cached_property
    def families(self) -> tuple[FactFamily, ...]:
        """In teaching order. The 7s hold 7 × 2, but not the 2s."""
        level = self._level
        if level.topics:
            ideas = (TOPIC_IDEAS.get(each, Idea.MAKE_TEN) for each in level.topics)
            met = {FactFamily(level.operation, idea) for idea in ideas}
            met.update(contents_of(level.base).families if level.base else ())
        else:
            met = {family for unit in self.units for family in families_of(unit[0])}
        tables = (0, *level.tables)
        return tuple(each for each in ALL_FAMILIES if each in met and each.table in tables)

    @cached_property
    def reached(self) -> tuple[FactFamily, ...]:
        """Its families, and those of the sums that lead up to it."""
        met = {*self.families, *self._groundwork.families}
        return tuple(family for family in ALL_FAMILIES if family in met)

    @property
    def charted(self) -> tuple[Fact, ...]:
        """The facts that a grid of the level shows."""
        return self._groundwork.singles

    def reaches(self, fact: Fact) -> bool:
        """The fact is in the level, or for + and − in an earlier one."""
        in_range = fact.operation in SUMS and sum(parts_of(fact)) <= self._level.within
        return in_range or fact.key in self.keys

    def keys_in(self, family: FactFamily) -> frozenset[str]:
        """By which a child at this level is judged in a family, whether or not it is theirs."""
        return _keys_in(family, self._groundwork._level)

    @cached_property
    def _groundwork(self) -> "Contents":
        """The level, with a pooled range replaced by the single facts that it rests on."""
        level = self._level
        return contents_of(replace(level, within=_SINGLY_WITHIN)) if self.pools else self


@lru_cache(maxsize=256)
def contents_of(level: Level) -> Contents:
    return Contents(level)


def families_in(plan: Plan) -> tuple[FactFamily, ...]:
    return tuple(family for level in plan.levels for family in contents_of(level).families)


def units_of(facts: Iterable[Fact]) -> tuple[Unit, ...]:
    groups: dict[FactFamily | Fact, list[Fact]] = {}
    for fact in facts:
        groups.setdefault(pool_of(fact) or fact, []).append(fact)
    return tuple(map(tuple, groups.values()))


@lru_cache(maxsize=1024)
def _keys_in(family: FactFamily, level: Level) -> frozenset[str]:
    if family.is_pooled:
        return frozenset([family.key])
    if family.table:
        # Always the whole table: 7 × 2, 7 × 5 and 7 × 10 are not "the 7s".
        return contents_of(Level(family.operation, tables=(family.table,), up_to=level.up_to)).keys
    return frozenset(fact.key for fact in facts_in(family, level) or facts_in(family))
