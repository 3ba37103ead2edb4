"""Fact families: facts that one idea unlocks. A fact can be in several."""

from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from lessons.maths.facts import Fact
from lessons.maths.levels import SUMS, Level
from lessons.maths.operations import Operation
from lessons.maths.topics import TOPICS, Topic, facts_of_topic


class Idea(StrEnum):
    COUNT_ON = "count_on"
    DOUBLES = "doubles"
    NEAR_DOUBLES = "near_doubles"
    SMALL = "small"
    MAKE_TEN = "make_ten"
    WITH_TEN = "with_ten"
    BRIDGE_TEN = "bridge_ten"
    NO_REGROUPING = "no_regrouping"
    REGROUPING = "regrouping"
    TABLE = "table"
    ZERO = "zero"
    TEENS = "teens"
    MAKE_TWENTY = "make_twenty"
    WHOLE_TENS = "whole_tens"
    MAKE_HUNDRED = "make_hundred"
    LARGE_DOUBLES = "large_doubles"
    TABLE_TENS = "table_tens"
    LARGE_SQUARES = "large_squares"


_POOL_SIZES = {Idea.NO_REGROUPING: 1.1, Idea.REGROUPING: 1.7}
# Of a topic's facts, its idea holds those that are not in the sums or the tables to 12.
TOPIC_IDEAS = {
    Topic.ZERO: Idea.ZERO,
    Topic.TEENS: Idea.TEENS,
    Topic.BONDS_20: Idea.MAKE_TWENTY,
    Topic.TENS: Idea.WHOLE_TENS,
    Topic.BONDS_100: Idea.MAKE_HUNDRED,
    Topic.DOUBLES: Idea.LARGE_DOUBLES,
    Topic.TABLE_TENS: Idea.TABLE_TENS,
    Topic.SQUARES: Idea.LARGE_SQUARES,
}
_TOPICS = {idea: topic for topic, idea in TOPIC_IDEAS.items()}
_SIZES = _POOL_SIZES | dict(zip(_TOPICS, (-0.8, 0.4, 0.4, 0.5, 1.2, 0.7, 1.1, 1.6), strict=True))


class FactFamily(Struct, frozen=True, order=True):
    operation: Operation
    idea: Idea
    table: int = 0

    @property
    def key(self) -> str:
        """How it is stored: "mul:7", "add:doubles"."""
        return f"{self.operation}:{self.table or self.idea}"

    @classmethod
    def from_key(cls, key: str) -> "FactFamily":
        if key not in _BY_KEY:
            raise ValueError(f"{key!r} is not a family")
        return _BY_KEY[key]

    @property
    def is_pooled(self) -> bool:
        """Within 100 there are too many facts to track singly, so the family stands for them."""
        return self.idea in _POOL_SIZES

    @property
    def topic(self) -> Topic | None:
        return _TOPICS.get(self.idea)

    @property
    def level(self) -> Level:
        """A level that holds all of it."""
        if self.topic:
            return Level(self.operation, topics=(self.topic,))
        if self.table:
            return Level(self.operation, tables=(self.table,), up_to=12)
        return Level(self.operation, within=100 if self.is_pooled else 20)

    @property
    def size(self) -> float | None:
        """How hard its facts are at first, where they are all taken to be alike."""
        return _SIZES.get(self.idea)


ALL_FAMILIES = (
    *(
        FactFamily(each, idea)
        for each in SUMS
        for idea in tuple(Idea)[: tuple(Idea).index(Idea.TABLE)]
    ),
    *(
        FactFamily(each, Idea.TABLE, n)
        for each in (Operation.MUL, Operation.DIV)
        for n in range(1, 13)
    ),
    *(
        FactFamily(each, idea)
        for each in Operation
        for topic, idea in TOPIC_IDEAS.items()
        if topic in TOPICS[each]
    ),
)
_BY_KEY = {family.key: family for family in ALL_FAMILIES}
POOLS = {key: family for key, family in _BY_KEY.items() if family.is_pooled}


def parts_of(fact: Fact) -> tuple[int, int]:
    """The two addends or factors, smaller first: 3 and 4 for both 3 + 4 and 7 − 4."""
    other = fact.a if fact.operation in (Operation.ADD, Operation.MUL) else fact.result
    return min(other, fact.b), max(other, fact.b)


@lru_cache(maxsize=8192)
def families_of(fact: Fact) -> tuple[FactFamily, ...]:
    """Empty for a fact beyond every level, such as 14 × 3."""
    found = families_without_topics(fact)
    if found and not found[0].is_pooled:
        return found
    own = (idea for idea, topic in _TOPICS.items() if fact in facts_of_topic(topic, fact.operation))
    return tuple(FactFamily(fact.operation, idea) for idea in own) or found


def families_without_topics(fact: Fact) -> tuple[FactFamily, ...]:
    """All that release 0.1.0 knew of."""
    small, big = parts_of(fact)
    if small < 1:
        return ()
    if fact.operation in SUMS:
        return tuple(FactFamily(fact.operation, idea) for idea in _ideas(small, big))
    if big > 12:
        return ()
    tables = {small, big} if fact.operation is Operation.MUL else {fact.b}
    return tuple(FactFamily(fact.operation, Idea.TABLE, table) for table in sorted(tables))


def _ideas(small: int, big: int) -> list[Idea]:
    total = small + big
    if total > 100:
        return []
    if big > 10:
        return [Idea.REGROUPING if small % 10 + big % 10 >= 10 else Idea.NO_REGROUPING]
    fits = {
        Idea.COUNT_ON: small <= 2,
        Idea.DOUBLES: small == big,
        Idea.NEAR_DOUBLES: big - small == 1 and small > 1,
        Idea.MAKE_TEN: total == 10,
        Idea.WITH_TEN: big == 10,
        Idea.BRIDGE_TEN: big < 10 < total,
    }
    return [idea for idea, fit in fits.items() if fit] or [Idea.SMALL]


def pool_of(fact: Fact) -> FactFamily | None:
    """The family that is tracked in this fact's place, if there is one."""
    families = families_of(fact)
    return families[0] if families and families[0].is_pooled else None


@lru_cache(maxsize=512)
def facts_in(family: FactFamily, level: Level | None = None) -> tuple[Fact, ...]:
    """The family's facts at a level, or all of them."""
    return tuple(fact for fact in (level or family.level).facts if family in families_of(fact))


@lru_cache(maxsize=8192)
def single_fact(key: str) -> Fact | None:
    """The fact with this key, if mastery follows it singly. A family's key gives None."""
    fact = Fact.from_key(key) if key[:1].isdecimal() else None
    return fact if fact and families_of(fact) and pool_of(fact) is None else None
