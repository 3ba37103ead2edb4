"""What a child knows today, in the terms that adults act on."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import chain
from zoneinfo import ZoneInfo

from msgspec import Struct

from lessons.maths.contents import contents_of
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily, facts_in, single_fact
from lessons.maths.levels import SUMS, Level, Plan, easiest_level
from lessons.maths.mastery import FactState, Track, track_key
from lessons.maths.operations import Operation
from lessons.practice.hindsight import plans_and_progress
from lessons.practice.learners import year_of
from lessons.practice.progress import Progress
from lessons.reports.periods import Period
from lessons.reports.taught import taught_in
from sleepingqueens.accounts.models import Child, Classroom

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
        return self in JUDGED[2:]


JUDGED = (Grasp.STRUGGLING, Grasp.GROWING, Grasp.SECURE, Grasp.FLUENT)


class StateCounts(Struct, frozen=True):
    """How many of a set of facts are in each state, in the order of `FactState`."""

    unseen: int
    thin: int
    learning: int
    slow: int
    fluent: int
    # It counts pooled families, not just facts.
    pooled: bool = False

    @property
    def total(self) -> int:
        return self.unseen + self.thin + self.learning + self.known

    @property
    def known(self) -> int:
        return self.slow + self.fluent

    @property
    def grasp(self) -> Grasp:
        return _grasp(self)

    @property
    def is_judged(self) -> bool:
        return self.grasp in JUDGED

    @property
    def marks(self) -> dict[str, int]:
        counts = (self.fluent, self.slow, self.learning, self.thin, self.unseen)
        return dict(zip(reversed(MARKS.values()), counts, strict=True))


@lru_cache(maxsize=4096)
def _grasp(standing: StateCounts) -> Grasp:
    total, known, learning = standing.total, standing.known, standing.learning
    if standing.unseen == total:
        return Grasp.UNSEEN
    if standing.fluent >= SECURE_SHARE * total:
        return Grasp.FLUENT
    if known >= SECURE_SHARE * total:
        return Grasp.SECURE
    if known + learning < min(ENOUGH_FACTS, total):
        return Grasp.THIN
    return Grasp.STRUGGLING if learning > known else Grasp.GROWING


@dataclass
class Pupil:
    child: Child
    plan: Plan
    progress: Progress
    # What their class's sessions have set lately.
    taught: dict[Operation, Level] = field(default_factory=dict)

    @cached_property
    def _keys(self) -> dict[FactState, set[str]]:
        """The facts met so far by state, as sets: a class page asks about hundreds of families."""
        return self.progress.mastery.keys_by_state(self.progress.fluent_seconds)

    @cached_property
    def _known(self) -> set[str]:
        return self._keys[FactState.KNOWN] | self._keys[FactState.FLUENT]

    @cached_property
    def _levels(self) -> dict[Operation, Level]:
        """Taught tables add to the plan's. A taught range would hide it, and widens `_reach`."""
        planned = {level.operation: level for level in self.plan.levels}
        return self._reach | {each: planned[each] for each in SUMS if each in planned}

    @cached_property
    def _reach(self) -> dict[Operation, Level]:
        return self.taught | {
            level.operation: level.joined(self.taught.get(level.operation, level))
            for level in self.plan.levels
        }

    def level(self, operation: Operation) -> Level | None:
        return self._levels.get(operation)

    @property
    def levels(self) -> list[Level]:
        return [self._levels[each] for each in Operation if each in self._levels]

    @cached_property
    def operations_begun(self) -> set[Operation]:
        singly = {fact.operation for fact in self.progress.tracks}
        return singly | {family.operation for family in self.progress.pool_states}

    def _furthest(self, operation: Operation) -> Level:
        return self._reach.get(operation) or easiest_level(operation)

    @property
    def is_taught_beyond_plan(self) -> bool:
        return not set(self._reach.values()) <= set(self.plan.levels)

    def level_met(self, operation: Operation) -> Level:
        """Outside their plan, a table gives a child their automatic level."""
        year = year_of(self.child)
        return self.level(operation) or self.progress.automatic_level(year, operation)

    def standing(self, keys: frozenset[str], pooled: bool = False) -> StateCounts:
        _none, thin, learning, slow, fluent = self._keys.values()
        counts = len(keys & thin), len(keys & learning), len(keys & slow), len(keys & fluent)
        return StateCounts(len(keys) - sum(counts), *counts, pooled)

    def is_secure_in(self, keys: frozenset[str]) -> bool:
        """The same as `standing(keys).grasp.is_secure`, for a quarter of the work."""
        return len(keys & self._known) >= SECURE_SHARE * len(keys)

    def at_level(self, level: Level) -> StateCounts:
        return self.standing(contents_of(level).keys, bool(contents_of(level).pools))

    def in_family(self, family: FactFamily) -> StateCounts:
        return self.standing(contents_of(self._furthest(family.operation)).keys_in(family))

    def families(self, operation: Operation) -> tuple[FactFamily, ...]:
        return contents_of(self._furthest(operation)).reached

    def reaches(self, fact: Fact) -> bool:
        """The fact is at the child's level, or for + and − at an earlier one."""
        level = self._reach.get(fact.operation)
        return level is not None and (contents_of(level).reaches(fact) or fact in self.plan.focus)

    def _facts(self, operation: Operation | None, *states: FactState) -> list[Fact]:
        found = map(single_fact, chain.from_iterable(self._keys[state] for state in states))
        return [fact for fact in found if fact and (not operation or fact.operation == operation)]

    def known(self, operation: Operation | None = None) -> int:
        return len(self._facts(operation, FactState.KNOWN, FactState.FLUENT))

    def judged(self, operation: Operation | None = None) -> int:
        """How many facts have enough evidence to be called known or not."""
        return len(self._facts(operation, FactState.LEARNING, FactState.KNOWN, FactState.FLUENT))

    def known_by(self, day: date, zone: ZoneInfo, operation: Operation | None = None) -> int:
        """At the end of that day."""
        end = _end_of(day, zone)
        return sum(
            bisect_left(track.changes, end) % 2
            for key, track in self.progress.mastery.tracks.items()
            if track.changes and (fact := single_fact(key)) and operation in (None, fact.operation)
        )

    def learnt(
        self, period: Period, zone: ZoneInfo, operation: Operation | None = None
    ) -> list[Fact]:
        """Newly known, and missed or helped when first met."""
        struggled = self.progress.beginnings.struggled
        return [fact for fact in self.newly_known(period, zone, operation) if fact.key in struggled]

    def newly_known(
        self, period: Period, zone: ZoneInfo, operation: Operation | None = None
    ) -> list[Fact]:
        """Known at the period's end, and not at its start."""
        start, end = _end_of(period.eve, zone), _end_of(period.until, zone)
        return [
            fact
            for key, track in self.progress.mastery.tracks.items()
            if (changes := track.changes)
            and changes[-1] >= start
            and bisect_left(changes, end) % 2
            and not bisect_left(changes, start) % 2
            and (fact := single_fact(key))
            and (not operation or fact.operation == operation)
        ]

    def track(self, fact: Fact) -> Track:
        return self.progress.mastery.tracks[track_key(fact)]

    @cached_property
    def _weak(self) -> dict[Fact, Track]:
        tracks = self.progress.mastery.tracks
        return {
            fact: track
            for key in self._keys[FactState.LEARNING]
            if (track := tracks[key]).rights < track.tries
            and (fact := single_fact(key))
            and self.reaches(fact)
        }

    def weakest_first(self, facts: Iterable[Fact]) -> list[Fact]:
        """The least likely to be right first."""
        chance = self.progress.mastery.chance
        return sorted(facts, key=lambda fact: (chance(fact), fact))

    def weak_set(self, operation: Operation | None = None) -> set[Fact]:
        """Still being learnt, and missed at least once."""
        return {fact for fact in self._weak if operation is None or fact.operation is operation}

    def weak_facts(self, operation: Operation | None = None) -> list[Fact]:
        return self.weakest_first(self.weak_set(operation))

    def stuck_facts(self, operation: Operation | None = None) -> list[Fact]:
        """The weak facts that were missed at least as often as they were right."""
        return self.weakest_first(
            fact
            for fact, track in self._weak.items()
            if 2 * track.rights <= track.tries and operation in (None, fact.operation)
        )

    def weak_pools(self, operation: Operation | None = None) -> list[FactFamily]:
        """Pooled families that are being learnt, and less than `POOL_STUCK_BELOW` likely."""
        return [
            family
            for family, state in self.progress.pool_states.items()
            if state is FactState.LEARNING
            and operation in (None, family.operation)
            and family in self.families(family.operation)
            and self.progress.mastery.chance(facts_in(family)[0]) < POOL_STUCK_BELOW
        ]


def pupils_of(
    children: Sequence[Child], classroom: Classroom | None = None, until: datetime | None = None
) -> list[Pupil]:
    """As they are now, or as they were at `until` or when their class was archived."""
    end = min(filter(None, [until, classroom.archived_at if classroom else None]), default=None)
    plans, progress = plans_and_progress(children, classroom, end)
    taught = taught_in(classroom, plans)
    return [Pupil(each, plans[each.pk], progress[each.pk], taught[each.pk]) for each in children]


def _end_of(day: date, zone: ZoneInfo) -> float:
    return datetime.combine(day + timedelta(1), time.min, zone).timestamp()
