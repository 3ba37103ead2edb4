"""What children knew, and were practising, at a moment that has passed."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from lessons.maths.levels import Plan
from lessons.models import Outcome
from lessons.practice.learners import FOLDED, fold, learners_of, year_of
from lessons.practice.models import Learner
from lessons.practice.plans import level_changes, plans_for, plans_in_force
from lessons.practice.progress import Progress
from sleepingqueens.accounts.models import Child, Classroom


def plans_and_progress(
    children: Iterable[Child], classroom: Classroom | None, moment: datetime | None
) -> tuple[dict[UUID, Plan], dict[UUID, Progress]]:
    """With no moment, as they are now. A child who has practised since is worked out afresh."""
    children = list(children)
    plans, learners = plans_for(children, classroom), learners_of(children)
    for child in children:
        now = learners[child.pk]
        if moment and now.last_attempt_at and now.last_attempt_at > moment:
            learners[child.pk] = _learner_at(child, now, moment)
            plans[child.pk] = _plan_at(child, classroom, moment)
    return plans, {pk: Progress(learner) for pk, learner in learners.items()}


def _learner_at(child: Child, now: Learner, moment: datetime) -> Learner:
    then = Learner(child_id=child.pk, fluent_seconds=now.fluent_seconds)
    attempts = child.attempts.filter(struck_at=None, at__lte=moment).order_by("at", "pk")
    for row in attempts.values_list(*FOLDED, named=True):
        fold(then, row)
        then.stars += row.outcome == Outcome.RIGHT if row.stars is None else row.stars
    return then


def _plan_at(child: Child, classroom: Classroom | None, moment: datetime) -> Plan:
    chosen = plans_in_force([child], classroom).get(child.pk)
    if chosen and chosen.at <= moment:
        return chosen.plan
    change = level_changes(child).filter(at__lte=moment, classroom=None).last()
    return change.plan if change else Learner().automatic_plan(year_of(child))
