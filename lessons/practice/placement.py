"""Placing a child by a check-up. Its state is just the activity's attempts."""

from random import Random

from django.utils import timezone

from lessons.maths.facts import Fact
from lessons.maths.levels import Plan
from lessons.maths.placement import Answers, next_question, placed_steps
from lessons.models import Attempt
from lessons.practice.learners import evidence_in, locked_learner, year_of
from lessons.practice.models import Why
from lessons.practice.plans import log_automatic_change
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing


def next_check_up_fact(child: Child, activity_id: int) -> Fact | None:
    """The same fact until it has been tried. None after the last question."""
    answers = _answers(child, activity_id)
    return next_question(year_of(child), answers, Random(f"{activity_id}:{len(answers)}"))


@writing()
def place(child: Child, activity_id: int) -> Plan:
    """Moves the automatic plan to where the check-up points, once, and returns that plan.

    A plan set by an adult stays in force.
    """
    learner = locked_learner(child)
    before = learner.ladder.plan(year_of(child))
    answers = _answers(child, activity_id)
    if answers and activity_id > (learner.last_check_up or 0):
        learner.last_check_up = activity_id
        for operation, step in placed_steps(year_of(child), answers).items():
            learner.ladder.move(operation, step)
    learner.store()
    after = learner.ladder.plan(year_of(child))
    log_automatic_change(child, before, after, Why.CHECK_UP, timezone.now())
    return after


def _answers(child: Child, activity_id: int) -> Answers:
    attempts = Attempt.objects.filter(child=child, activity_id=activity_id, struck_at=None)
    found = map(evidence_in, attempts.order_by("at", "pk"))
    return [(evidence.fact, evidence.right) for evidence in found if evidence]
