"""What a child knows today, in the terms that adults act on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from functools import cached_property, lru_cache
from zoneinfo import ZoneInfo

from lessons.maths.choice import units_at
from lessons.maths.facts import Fact
from lessons.maths.families import ALL_FAMILIES, Family, facts_in, parts_of
from lessons.maths.levels import SUMS, Level, Plan, easiest_level
from lessons.maths.mastery import FactState, Track, track_key
from lessons.maths.operations import Operation
from lessons.practice.plans import plans_for
from lessons.practice.progress import Progress, progress_of_many
from sleepingqueens.accounts.models import Child, Classroom

from .periods import Period

SECURE_SHARE = 0.8
ENOUGH_FACTS = 3
POOL_STUCK_BELOW = 0.6

# The CSS class of each state's mark.
MARKS = {
    FactState.NOT_SEEN: "unseen",
    FactState.TOO_LITTLE: "thin",
    FactState.LEARNING: "learning",
    FactState.KNOWN: "known",
    FactState.FLUENT: "fluent",
}


class Grasp(StrEnum):
    """Of a set of facts, weakest first. The values are CSS classes."""

    STRUGGLING = "learning"
    GROWING = "growing"
    SECURE = "known"
    FLUENT = "fluent"
    THIN = "thin"
    UNSEEN = "unseen"

    @property
    def is_secure(self) -> bool:
        return self in (Grasp.SECURE, Grasp.FLUENT)


@dataclass(frozen=True)
class Standing:
    """How many of a set of facts are in each state."""

    states: Counter[FactState]
    # Within 100 it counts families, not facts.
    pooled: bool = False

    @property
    def total(self) -> int:
        return self.states.total()

    @property
    def known(self) -> int:
        return self.states[FactState.KNOWN] + self.states[FactState.FLUENT]

    @cached_property
    def grasp(self) -> Grasp:
        total, known, learning = self.total, self.known, self.states[FactState.LEARNING]
        if self.states[FactState.NOT_SEEN] == total:
            return Grasp.UNSEEN
        if self.states[FactState.FLUENT] >= SECURE_SHARE * total:
            return Grasp.FLUENT
        if known >= SECURE_SHARE * total:
            return Grasp.SECURE
        if known + learning < min(ENOUGH_FACTS, total):
            return Grasp.THIN
        return Grasp.STRUGGLING if learning > known else Grasp.GROWING

    @property
    def is_judged(self) -> bool:
        return self.grasp not in (Grasp.THIN, Grasp.UNSEEN)

    @property
    def marks(self) -> dict[str, int]:
        return {MARKS[state]: self.states[state] for state in reversed(FactState)}


@dataclass
class Pupil:
    child: Child
    plan: Plan
    progress: Progress

    @cached_property
    def _states(self) -> dict[str, FactState]:
        seconds = self.progress.fluent_seconds
        return {key: track.state(seconds) for key, track in self.progress.mastery.tracks.items()}

    @cached_property
    def _levels(self) -> dict[Operation, Level]:
        return {level.operation: level for level in self.plan.levels}

    def level(self, operation: Operation) -> Level | None:
        return self._levels.get(operation)

    def level_met(self, operation: Operation) -> Level:
        """Outside their plan, a table gives a child the easiest level."""
        return self.level(operation) or easiest_level(operation)

    def standing(self, keys: Iterable[str], pooled: bool = False) -> Standing:
        states, unseen = self._states, FactState.NOT_SEEN
        return Standing(Counter([states.get(key, unseen) for key in keys]), pooled)

    def at_level(self, level: Level) -> Standing:
        return self.standing(keys_at(level), level.within == 100)

    def in_family(self, family: Family) -> Standing:
        return self.standing(_family_keys(family, self.level_met(family.operation)))

    def families(self, operation: Operation) -> tuple[Family, ...]:
        return _families_reached(self.level_met(operation))

    def reaches(self, fact: Fact) -> bool:
        """The fact is at the child's level, or for + and − at an earlier one."""
        level = self.level(fact.operation)
        if level is None:
            return False
        if fact.operation in SUMS:
            return sum(parts_of(fact)) <= level.within or fact in self.plan.focus
        return track_key(fact) in keys_at(level) or fact in self.plan.focus

    @cached_property
    def _tracks(self) -> dict[Fact, Track]:
        return self.progress.tracks

    def known(self, operation: Operation | None = None) -> int:
        return sum(
            track.known_since is not None and operation in (None, fact.operation)
            for fact, track in self._tracks.items()
        )

    def judged(self, operation: Operation | None = None) -> int:
        """How many facts have enough evidence to be called known or not."""
        return sum(
            operation in (None, fact.operation) and track.state(None) is not FactState.TOO_LITTLE
            for fact, track in self._tracks.items()
        )

    def known_by(self, day: date, zone: ZoneInfo, operation: Operation | None = None) -> set[Fact]:
        """At the end of that day."""
        midnight = datetime.combine(day + timedelta(1), time.min, zone).timestamp() - 1e-6
        return {
            fact
            for fact, track in self._tracks.items()
            if operation in (None, fact.operation) and track.changes and track.was_known(midnight)
        }

    def learnt(
        self, period: Period, zone: ZoneInfo, operation: Operation | None = None
    ) -> list[Fact]:
        """Known at the period's end, and not at its start."""
        before = self.known_by(period.eve, zone, operation)
        return sorted(self.known_by(period.until, zone, operation) - before)

    @cached_property
    def _weak(self) -> list[Fact]:
        weak = [
            fact
            for fact, track in self._tracks.items()
            if track.rights < track.tries
            and track.state(None) is FactState.LEARNING
            and self.reaches(fact)
        ]
        return sorted(weak, key=lambda fact: (self.progress.mastery.chance(fact), fact))

    def weak_facts(self, operation: Operation | None = None) -> list[Fact]:
        """Still being learnt and missed at least once, the least likely to be right first."""
        return [fact for fact in self._weak if operation in (None, fact.operation)]

    def stuck_facts(self, operation: Operation | None = None) -> list[Fact]:
        """The weak facts that were missed at least as often as they were right."""
        tracks = self._tracks
        return [f for f in self.weak_facts(operation) if 2 * tracks[f].rights <= tracks[f].tries]

    def weak_pools(self, operation: Operation | None = None) -> list[Family]:
        """Families within 100 that are being learnt, and less than `POOL_STUCK_BELOW` likely."""
        return [
            family
            for family, state in self.progress.pool_states.items()
            if state is FactState.LEARNING
            and operation in (None, family.operation)
            and family in self.families(family.operation)
            and self.progress.mastery.chance(facts_in(family)[0]) < POOL_STUCK_BELOW
        ]


def pupils_of(children: Sequence[Child], classroom: Classroom | None = None) -> list[Pupil]:
    plans, progress = plans_for(children, classroom), progress_of_many(children)
    return [Pupil(child, plans[child.pk], progress[child.pk]) for child in children]


@lru_cache(maxsize=256)
def keys_at(level: Level) -> frozenset[str]:
    return frozenset(track_key(unit[0]) for unit in units_at(level))


@lru_cache(maxsize=1024)
def _family_keys(family: Family, level: Level) -> frozenset[str]:
    if family.is_pooled:
        return frozenset([family.key])
    if family.table:
        # Always the whole table: 7 × 2, 7 × 5 and 7 × 10 are not "the 7s".
        return keys_at(Level(family.operation, tables=(family.table,), up_to=level.up_to))
    facts = facts_in(family, Level(family.operation, within=min(level.within, 20)))
    return frozenset(fact.key for fact in facts or facts_in(family))


@lru_cache(maxsize=256)
def _families_reached(level: Level) -> tuple[Family, ...]:
    families = (family for family in ALL_FAMILIES if family.operation is level.operation)
    if level.operation not in SUMS:
        return tuple(family for family in families if family.table in level.tables)
    if level.within == 100:
        return tuple(families)
    return tuple(family for family in families if facts_in(family, level))
