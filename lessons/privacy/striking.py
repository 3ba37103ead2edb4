"""Striking out attempts that were made under the wrong name, and putting them back."""

from django.db.models import Q, QuerySet
from django.utils import timezone

from lessons import recording
from lessons.models import Attempt
from lessons.practice.learners import learner_of, locked_learner
from lessons.practice.models import Learner, Why
from lessons.practice.plans import log_automatic_change
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

from .models import Strike


@writing()
def strike(child: Child, which: Q) -> int:
    """How many were struck out. They stay in the history, and count towards nothing."""
    before, now = locked_learner(child).packed_ladder, timezone.now()
    count = child.attempts.filter(which, struck_at=None).update(struck_at=now)
    if count:
        recording.rebuild(child)
        after = learner_of(child).packed_ladder
        Strike.objects.create(child=child, at=now, ladder_before=before, ladder_after=after)
    return count


def attempts_in(struck: Strike) -> QuerySet[Attempt]:
    return Attempt.objects.filter(child=struck.child_id, struck_at=struck.at)


@writing()
def undo(struck: Strike) -> int:
    child = struck.child
    locked_learner(child)
    count = attempts_in(struck).update(struck_at=None)
    Strike.objects.filter(pk=struck.pk).delete()
    if count:
        _give_levels_back(child, struck)
        recording.rebuild(child)
    return count


def _give_levels_back(child: Child, struck: Strike) -> None:
    """Unless the child has moved since, which is newer evidence."""
    learner = locked_learner(child)
    before = Learner(packed_ladder=struck.ladder_before).ladder
    after = Learner(packed_ladder=struck.ladder_after).ladder
    if learner.ladder.steps == after.steps != before.steps:
        plans = after.plan(child.school_year), before.plan(child.school_year)
        learner.ladder = before
        learner.store()
        log_automatic_change(child, *plans, Why.UP, timezone.now())
