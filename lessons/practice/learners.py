"""Loading a child's progress, and folding attempts into it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Protocol
from uuid import UUID

from lessons.maths.facts import Fact
from lessons.maths.mastery import Evidence
from lessons.models import NOT_ASKED, Attempt, Outcome
from lessons.practice.models import Learner, Standing
from sleepingqueens.accounts.models import Child

_FOLDED = ("at", "source", "fact", "outcome", "try_number", "help_shown", "milliseconds")


class Tried(Protocol):
    """An attempt, or just its `_FOLDED` columns."""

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
    fact = Fact.from_key(attempt.fact)
    return Evidence(fact, right, attempt.at.timestamp(), asked, attempt.milliseconds)


def fold(learner: Learner, attempt: Tried) -> bool:
    """Adds one attempt to the learner's standing. True if it earns a star."""
    learner.last_attempt_at = max(attempt.at, learner.last_attempt_at or attempt.at)
    if evidence := evidence_in(attempt):
        learner.standing.mastery.learn(evidence)
    return attempt.outcome in (
        Outcome.RIGHT,
        Outcome.WRONG,
    ) and learner.standing.guesses.earns_star(
        attempt.source,
        right=attempt.outcome == Outcome.RIGHT,
        try_number=attempt.try_number,
        milliseconds=attempt.milliseconds,
    )


def refold(learner: Learner) -> None:
    learner.standing, learner.last_attempt_at, learner.out_of_order = Standing(), None, False
    attempts = Attempt.objects.filter(child_id=learner.pk, struck_at=None).order_by("at", "pk")
    rows = attempts.values_list(*_FOLDED, named=True).iterator()
    learner.stars = max(learner.stars, sum(fold(learner, row) for row in rows))
