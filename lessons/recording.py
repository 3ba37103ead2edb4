"""Writing to a child's record. Every attempt comes through `record_all`."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.dispatch import Signal
from django.utils import timezone

from lessons.maths.equations import Equation, Judgement, Verdict
from lessons.maths.facts import Fact, fact_of
from lessons.maths.ladder import Ladder
from lessons.maths.mistakes import mistakes_in, stored
from lessons.models import Attempt, Outcome, Source
from lessons.practice import derived
from lessons.practice.learners import evidence_in, fold, locked_learner, year_of
from lessons.practice.models import Learner, Why
from lessons.practice.plans import log_automatic_change
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

# Sent with the `attempts` of one child and activity and their `standing`, once that is saved.
attempts_recorded = Signal()

# Longer than this, the child had walked away: the time is unknown, not slow.
LONGEST_MILLISECONDS = 120_000
_LONGEST_TEXT = 80
_MOST_TRIES = 999
_OUTCOMES = {
    Verdict.TRUE: Outcome.RIGHT,
    Verdict.FALSE: Outcome.WRONG,
    Verdict.NOT_IN_RULES: Outcome.NOT_IN_RULES,
}


@writing(savepoint=False)
def record(
    child: Child,
    activity_id: int,
    source: str,
    submission: UUID,
    *,
    fact: Fact | None,
    text: str,
    outcome: str,
    operation: str | None = None,
    try_number: int = 1,
    help_shown: bool = False,
    milliseconds: int | None = None,
    mistake: str = "",
    at: datetime | None = None,
    pictured: bool = False,
    copied: bool = False,
    support: str = "",
) -> Attempt:
    """Stores an attempt and all that follows from it. A submission sent twice counts once."""
    learner = locked_learner(child)
    if earlier := Attempt.objects.sent_as(submission):
        return earlier
    attempt = Attempt(
        submission=submission,
        child=child,
        at=at or timezone.now(),
        activity_id=activity_id,
        source=source,
        operation=operation or (fact.operation.value if fact else ""),
        fact=Fact.of(fact.operation, fact.a, fact.b).key if fact else "",
        text=text,
        outcome=outcome,
        try_number=try_number,
        help_shown=help_shown,
        milliseconds=milliseconds,
        mistake=mistake,
        pictured=pictured,
        support=support,
    )
    attempt.copied = copied
    backdated = at is not None and at < (learner.last_attempt_at or at)
    record_all(child, learner, [attempt])
    if backdated:
        derived.refresh(child)
    return attempt


def record_all(child: Child, learner: Learner, attempts: Sequence[Attempt]) -> None:
    """Stores new attempts, oldest first, with one write of the child's `locked_learner`."""
    for attempt in attempts:
        attempt.text = attempt.text[:_LONGEST_TEXT]
        attempt.try_number = min(attempt.try_number, _MOST_TRIES)
        if not 0 <= (attempt.milliseconds or 0) <= LONGEST_MILLISECONDS:
            attempt.milliseconds = None
        # It came late, or the clock was put back. One chore sorts them all.
        learner.out_of_order |= attempt.at < (learner.last_attempt_at or attempt.at)
        # Not null, which marks an attempt from release 0.1.0.
        attempt.stars = 0
        attempt.stars = fold(learner, attempt, copied=attempt.copied)
        attempt.save_changes()
        learner.stars += attempt.stars
        _climb(child, learner, attempt)
    learner.store()
    attempts_recorded.send(Attempt, attempts=attempts, standing=learner.standing)


def _climb(child: Child, learner: Learner, attempt: Attempt) -> None:
    evidence = evidence_in(attempt)
    # Checks ask above and below the child's level on purpose. A check-up places them at its end.
    if evidence is None or attempt.source in (Source.CHECK_UP, Source.TIMED_CHECK):
        return
    ladder, year, steps = learner.ladder, year_of(child), dict(learner.ladder.steps)
    if moved := ladder.climb(year, learner.standing.mastery, evidence):
        before, after = Ladder(steps).plan(year), ladder.plan(year)
        log_automatic_change(child, before, after, Why.UP if moved > 0 else Why.DOWN, attempt.at)


def record_equation(
    child: Child,
    activity_id: int,
    equation: Equation,
    judgement: Judgement,
    submission: UUID,
    *,
    try_number: int = 1,
    help_shown: bool = False,
    milliseconds: int | None = None,
    at: datetime | None = None,
    copied: bool = False,
    source: str = Source.BUILT,
) -> Attempt | None:
    """Stores a built equation. An unfinished one claims nothing, so it is no attempt."""
    if judgement.verdict not in _OUTCOMES:
        return None
    return record(
        child,
        activity_id,
        source,
        submission,
        fact=fact_of(equation),
        text=equation.text,
        outcome=_OUTCOMES[judgement.verdict],
        operation=_operation_of(equation),
        try_number=try_number,
        help_shown=help_shown,
        milliseconds=milliseconds,
        mistake=stored(mistakes_in(equation)),
        at=at,
        copied=copied,
    )


def record_passed_over(
    child: Child,
    activity_id: int,
    equation: Equation,
    submission: UUID,
    *,
    at: datetime | None = None,
) -> Attempt:
    """An equation that was in the hand when the child discarded one card. It is no error."""
    return record(
        child,
        activity_id,
        Source.BUILT,
        submission,
        fact=fact_of(equation),
        text=equation.text,
        outcome=Outcome.PASSED_OVER,
        operation=_operation_of(equation),
        at=at,
    )


def _operation_of(equation: Equation) -> str:
    operations = equation.operations
    return "mixed" if len(operations) > 1 else "".join(operations)


def rebuild(child: Child) -> None:
    """Works mastery out afresh, after attempts were struck out, put back or merged in."""
    derived.refresh(child, withdraws=True)
