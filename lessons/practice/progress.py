"""Reading what a child knows. Each function takes one query, however many children."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache
from uuid import UUID

from lessons.maths.contents import contents_of
from lessons.maths.curricula import Year
from lessons.maths.facts import Fact
from lessons.maths.families import POOLS, FactFamily
from lessons.maths.levels import Level
from lessons.maths.mastery import FactState, Mastery, Track
from lessons.maths.operations import Operation
from lessons.practice.learners import learner_of, learners_of
from lessons.practice.models import Learner
from sleepingqueens.accounts.models import Child

_fact = lru_cache(maxsize=1024)(Fact.from_key)


class Progress:
    """One child's mastery, read with their own setting for "fluent"."""

    def __init__(self, learner: Learner) -> None:
        self.mastery = learner.standing.mastery
        self.beginnings = learner.standing.beginnings
        self.fluent_seconds = learner.fluent_seconds
        self.stars = learner.stars
        self._learner = learner

    def state(self, fact: Fact) -> FactState:
        """A pooled fact has the state of its family."""
        return self.mastery.state(fact, self.fluent_seconds)

    def automatic_level(self, school_year: Year, operation: Operation) -> Level:
        """The easiest, for an operation that the child's ladder has not opened."""
        return self._learner.ladder.plan(school_year).for_operations([operation]).levels[0]

    def known_of(self, level: Level) -> tuple[int, int]:
        """How many of the level's units are known, and of how many."""
        units = contents_of(level).units
        return sum(self.state(unit[0]).is_known for unit in units), len(units)

    @property
    def tracks(self) -> dict[Fact, Track]:
        return {_fact(key): each for key, each in self.mastery.tracks.items() if key not in POOLS}

    @property
    def fact_states(self) -> dict[Fact, FactState]:
        """Leaves out facts not seen, and pooled ones."""
        return {fact: track.state(self.fluent_seconds) for fact, track in self.tracks.items()}

    @property
    def pool_states(self) -> dict[FactFamily, FactState]:
        """The pooled families that the child has met."""
        tracks = self.mastery.tracks
        return {
            family: tracks[key].state(self.fluent_seconds)
            for key, family in POOLS.items()
            if key in tracks
        }

    @property
    def known_since(self) -> dict[Fact, datetime]:
        return {
            fact: datetime.fromtimestamp(track.known_since, UTC)
            for fact, track in self.tracks.items()
            if track.known_since is not None
        }


def progress_of(child: Child) -> Progress:
    return Progress(learner_of(child))


def progress_of_many(children: Iterable[Child]) -> dict[UUID, Progress]:
    return {pk: Progress(learner) for pk, learner in learners_of(children).items()}


def mastery_of(child: Child) -> Mastery:
    return learner_of(child).standing.mastery


def stars_of(child: Child) -> int:
    return Learner.objects.filter(pk=child.pk).values_list("stars", flat=True).first() or 0
