"""Loading a child's progress, and folding attempts into it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Protocol
from uuid import UUID

from lessons.maths.curricula import SchoolYear
from lessons.maths.facts import Fact
from lessons.maths.families import facts_in, families_of, families_without_topics, single_fact
from lessons.maths.mastery import Evidence
from lessons.maths.stars import FIRST_KNOWN_BONUS, Effort, stars_for
from lessons.models import NOT_ASKED, Attempt, Outcome
from lessons.practice.models import Learner, Standing
from sleepingqueens.accounts.models import Child

FOLDED = (
    "at",
    "source",
    "fact",
    "outcome",
    "try_number",
    "help_shown",
    "milliseconds",
    "pictured",
    "stars",
    "support",
)


class Tried(Protocol):
    """An attempt, or just its `FOLDED` columns."""

    @property
    def at(self) -> datetime: ...
    @property
    def source(self) -> str: ...
    @property
    def fact(self) -> str: ...
    @property
    def outcome(self) -> str: ...
    @property
    def try_number(self) -> int: ...
    @property
    def help_shown(self) -> bool: ...
    @property
    def milliseconds(self) -> int | None: ...
    @property
    def pictured(self) -> bool: ...
    @property
    def stars(self) -> int | None: ...
    @property
    def support(self) -> str: ...


def year_of(child: Child) -> SchoolYear:
    return SchoolYear(child.school_year, child.year_system)


def learner_of(child: Child) -> Learner:
    """For reading. A child who has done nothing yet gets a blank one."""
    return Learner.objects.find(child.pk) or Learner(child_id=child.pk)


def learners_of(children: Iterable[Child]) -> dict[UUID, Learner]:
    ids = [child.pk for child in children]
    found = Learner.objects.in_bulk(ids)
    return {each: found.get(each) or Learner(child_id=each) for each in ids}


def locked_learner(child: Child) -> Learner:
    """For changing, inside `writing()`. Finish with `store()`."""
    if learner := Learner.objects.lock(child.pk):
        return learner
    learner, created = Learner.objects.select_for_update().get_or_create(child_id=child.pk)
    if created:
        refold(learner)
    return learner


def evidence_in(attempt: Tried) -> Evidence | None:
    """Only first tries count, and one that was right with help shows nothing either way."""
    right = attempt.outcome == Outcome.RIGHT
    counts = attempt.outcome == Outcome.WRONG or (right and not attempt.help_shown)
    if not (counts and attempt.fact and attempt.try_number == 1):
        return None
    asked = attempt.source not in NOT_ASKED
    fact: Fact | None = Fact.from_key(attempt.fact)
    if fact and attempt.stars is None:
        fact = _as_release_one_saw(fact)
    if fact is None:
        return None
    # Choosing among three, or counting a picture, says nothing about speed.
    milliseconds = None if attempt.support else attempt.milliseconds
    return Evidence(fact, right, attempt.at.timestamp(), asked, milliseconds, bool(attempt.support))


def _as_release_one_saw(fact: Fact) -> Fact | None:
    """Its attempts go on counting as they did: 13 + 4 towards a pool, and 7 × 30 not at all."""
    families = families_without_topics(fact)
    if families == families_of(fact):
        return fact
    return facts_in(families[0])[0] if families else None


def effort_in(attempt: Tried, *, copied: bool = False) -> Effort:
    asked = "" if attempt.source in NOT_ASKED else attempt.fact
    helped = attempt.help_shown and not attempt.pictured
    return Effort(attempt.outcome == Outcome.RIGHT, asked, attempt.try_number, helped, copied)


def fold(learner: Learner, attempt: Tried, *, copied: bool = False) -> int:
    """Adds one attempt to the learner's standing. Gives the stars that it earns, if it is new."""
    standing, bonus = learner.standing, 0
    learner.last_attempt_at = max(attempt.at, learner.last_attempt_at or attempt.at)
    is_first = attempt.fact not in standing.mastery.tracks
    if evidence := evidence_in(attempt):
        before = standing.mastery.track(evidence.fact)
        never_known = before is None or not before.changes
        standing.mastery.learn(evidence)
        if never_known and standing.mastery.state(evidence.fact).is_known:
            bonus = FIRST_KNOWN_BONUS
    if attempt.outcome not in (Outcome.RIGHT, Outcome.WRONG):
        return 0
    effort = effort_in(attempt, copied=copied)
    if attempt.fact and attempt.try_number == 1:
        track, went_well = (
            standing.mastery.tracks.get(attempt.fact),
            effort.right and not effort.helped,
        )
        if track or (effort.helped and single_fact(attempt.fact)):
            standing.beginnings.note(
                attempt.fact, is_first=is_first, went_well=went_well, track=track
            )
    in_earnest = standing.guesses.is_in_earnest(
        attempt.source,
        right=effort.right,
        try_number=attempt.try_number,
        milliseconds=attempt.milliseconds,
    )
    return stars_for(effort._replace(right=effort.right and in_earnest), standing.put_off) + bonus


def refold(learner: Learner) -> None:
    learner.standing, learner.last_attempt_at, learner.out_of_order = Standing(), None, False
    stars = 0
    attempts = Attempt.objects.filter(child_id=learner.pk, struck_at=None).order_by("at", "pk")
    for row in attempts.values_list(*FOLDED, named=True).iterator():
        fold(learner, row)
        stars += row.stars or 0
    learner.stars = max(learner.stars, stars)
