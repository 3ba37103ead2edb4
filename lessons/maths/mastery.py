"""What a child knows: an Elo-style estimate shared between operation, family and fact.

The log-odds of a right answer is a sum of ratings. Each rating carries its own uncertainty,
as in Glicko, and moves in proportion to it, so steps shrink as evidence grows.
"""

from enum import StrEnum
from functools import lru_cache
from math import exp, sqrt
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from lessons.maths.contents import families_in
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily, facts_in, families_of, parts_of, pool_of
from lessons.maths.levels import SUMS, Plan

KNOWN_FROM, KNOWN_UNTIL = 0.85, 0.75
RIGHTS_FOR_KNOWN, RIGHTS_FOR_KNOWN_POOL = 2, 8
ENOUGH_TRIES = 3
CHOSEN_WEIGHT = 0.5
LATER_DAY_SECONDS = 12 * 3600
RECENT = 20

_TYPICAL, _PER_SIZE = 1.4, 0.6
_TABLE_HARDNESS = (0, 0.05, 0.2, 0.5, 0.6, 0.3, 0.85, 1, 1, 0.8, 0.1, 0.4, 1.1)


class _Doubt(NamedTuple):
    """A rating's variance. It never falls to nothing, because children change."""

    at_first: float
    at_least: float


_OPERATION, _SIZE = _Doubt(0.8, 0.03), _Doubt(0.3, 0.03)
_FAMILY, _FACT = _Doubt(0.5, 0.08), _Doubt(0.8, 0.3)


class FactState(StrEnum):
    NOT_SEEN = "not_seen"
    TOO_LITTLE = "too_little"
    LEARNING = "learning"
    KNOWN = "known"
    FLUENT = "fluent"

    @property
    def is_known(self) -> bool:
        return self in (FactState.KNOWN, FactState.FLUENT)


class Evidence(Struct, frozen=True):
    """One first try. `asked` is false where the child chose or only checked the equation."""

    fact: Fact
    right: bool
    at: float
    asked: bool = True
    milliseconds: int | None = None
    # It came with a picture, or with three answers to choose from.
    supported: bool = False


class Track(Struct, array_like=True, gc=False):
    """The first tries at one fact, or at one pooled family. Times are Unix seconds."""

    tries: int = 0
    rights: int = 0
    last_right: bool = False
    last_turn: int = 0
    last_at: float = 0.0
    # The latest miss, until the fact is answered right on a later day.
    missed_at: float | None = None
    # Milliseconds of the last two questions since a miss.
    times: list[int] = []
    # When it became known, stopped being known, became known again, and so on.
    changes: list[float] = []

    @property
    def known_since(self) -> float | None:
        return self.changes[-1] if len(self.changes) % 2 else None

    def was_known(self, at: float) -> bool:
        return sum(change <= at for change in self.changes) % 2 == 1

    def state(self, fluent_seconds: int | None) -> FactState:
        if self.known_since is None:
            return FactState.LEARNING if self.tries >= ENOUGH_TRIES else FactState.TOO_LITTLE
        if fluent_seconds and len(self.times) == 2 and max(self.times) <= 1000 * fluent_seconds:
            return FactState.FLUENT
        return FactState.KNOWN


class Mastery(Struct):
    # Name: (value, variance).
    ratings: dict[str, tuple[float, float]] = {}
    tracks: dict[str, Track] = {}
    turns: int = 0
    # The latest questions, oldest first.
    recent: list[bool] = []

    def chance(self, fact: Fact) -> float:
        """Of a right first try without help."""
        odds, terms = _terms(fact)
        variance = 0.0
        for name, share, doubt in terms:
            value, spread = self.ratings.get(name) or (0.0, doubt.at_first)
            odds += share * value
            variance += share * share * spread
        return 1 / (1 + exp(-odds / sqrt(1 + 0.39 * variance)))

    def track(self, fact: Fact) -> Track | None:
        return self.tracks.get(track_key(fact))

    def state(self, fact: Fact, fluent_seconds: int | None = None) -> FactState:
        track = self.track(fact)
        return track.state(fluent_seconds) if track else FactState.NOT_SEEN

    def keys_by_state(self, fluent_seconds: int | None) -> dict[FactState, set[str]]:
        """`Track.state` of every track, without a call each: a class has thousands."""
        found: dict[FactState, set[str]] = {state: set() for state in FactState}
        _unseen, thin, learning, slow, fluent = found.values()
        limit = 1000 * (fluent_seconds or 0)
        for key, track in self.tracks.items():
            if len(track.changes) % 2:
                times = track.times
                if limit and len(times) == 2 and times[0] <= limit and times[1] <= limit:
                    fluent.add(key)
                else:
                    slow.add(key)
            elif track.tries >= ENOUGH_TRIES:
                learning.add(key)
            else:
                thin.add(key)
        return found

    def family_chances(self, plan: Plan) -> dict[FactFamily, float]:
        """The mean chance over each of the plan's families, weakest first."""
        levels = {level.operation: level for level in plan.levels}
        chances = {}
        for family in families_in(plan):
            facts = facts_in(family, levels[family.operation])
            chances[family] = fmean(map(self.chance, facts[:1] if family.is_pooled else facts))
        return dict(sorted(chances.items(), key=lambda pair: pair[1]))

    def learn(self, evidence: Evidence) -> None:
        if not families_of(evidence.fact):
            return
        self._rate(evidence)
        self.turns += 1
        if evidence.asked:
            self.recent = [*self.recent, evidence.right][-RECENT:]
        track = self.tracks.setdefault(track_key(evidence.fact), Track())
        self._note(track, evidence)
        self._judge(track, evidence)

    def _rate(self, evidence: Evidence) -> None:
        weight = 1.0 if evidence.asked and not evidence.supported else CHOSEN_WEIGHT
        chance = self.chance(evidence.fact)
        terms = [
            (name, share, doubt, *self.ratings.get(name, (0.0, doubt.at_first)))
            for name, share, doubt in _terms(evidence.fact)[1]
        ]
        information = weight * chance * (1 - chance)
        damping = 1 + information * sum(share**2 * spread for _, share, _, _, spread in terms)
        surprise = weight * (evidence.right - chance)
        for name, share, doubt, value, spread in terms:
            step = share * spread / damping
            narrowed = spread * (1 - step * share * information)
            self.ratings[name] = (value + step * surprise, max(narrowed, doubt.at_least))

    def _note(self, track: Track, evidence: Evidence) -> None:
        track.tries += 1
        track.rights += evidence.right
        track.last_right, track.last_turn, track.last_at = evidence.right, self.turns, evidence.at
        if not evidence.right:
            track.missed_at, track.times = evidence.at, []
        elif evidence.asked:
            if evidence.milliseconds is not None:
                track.times = [*track.times, evidence.milliseconds][-2:]
            if track.missed_at is not None and evidence.at - track.missed_at >= LATER_DAY_SECONDS:
                track.missed_at = None

    def _judge(self, track: Track, evidence: Evidence) -> None:
        """Only a fact's own tries change its state, so an adult can always see why it changed."""
        chance = self.chance(evidence.fact)
        if track.known_since is None:
            needed = RIGHTS_FOR_KNOWN_POOL if pool_of(evidence.fact) else RIGHTS_FOR_KNOWN
            needed += evidence.supported
            changed = evidence.right and track.rights >= needed and chance >= KNOWN_FROM
        else:
            changed = not evidence.right and chance < KNOWN_UNTIL
        if changed:
            track.changes.append(evidence.at)


@lru_cache(maxsize=8192)
def track_key(fact: Fact) -> str:
    return (pool_of(fact) or fact).key


def size_of(fact: Fact) -> float:
    """From about −1 for the easiest facts to 1 for the hardest, and beyond for larger numbers."""
    small, big = parts_of(fact)
    if sizes := [family.size for family in families_of(fact) if family.size is not None]:
        return min(sizes)
    if fact.operation in SUMS:
        return (min(small + big, 20) + min(small, 10) - 14) / 14 - (0.5 if big == 10 else 0)
    return 2 * sqrt(_TABLE_HARDNESS[min(small, 12)] * _TABLE_HARDNESS[min(big, 12)]) - 1


@lru_cache(maxsize=8192)
def _terms(fact: Fact) -> tuple[float, tuple[tuple[str, float, _Doubt], ...]]:
    """The log-odds before any evidence, and each rating that counts with its share."""
    size = size_of(fact)
    terms = [(fact.operation.value, 1.0, _OPERATION), (f"{fact.operation}:size", -size, _SIZE)]
    if pool := pool_of(fact):
        terms.append((pool.key, 1.0, _Doubt(_FAMILY.at_first + _FACT.at_first, _FAMILY.at_least)))
    else:
        terms += [(family.key, 1.0, _FAMILY) for family in families_of(fact)]
        terms.append((fact.key, 1.0, _FACT))
    return _TYPICAL - _PER_SIZE * size, tuple(terms)
