"""Striking out attempts that were made under the wrong name, and putting them back."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet
from django.utils import timezone

from lessons import recording
from lessons.models import Attempt
from lessons.practice import derived
from lessons.practice.learners import learner_of, locked_learner, year_of
from lessons.practice.models import Learner, Why
from lessons.practice.plans import log_automatic_change
from lessons.privacy.models import Strike
from sleepingqueens.accounts import errands
from sleepingqueens.accounts.models import Child, Errand
from sleepingqueens.database import writing
from sleepingqueens.db import batches


def strike(child: Child, which: Q) -> int:
    """How many were struck out. They stay in the history, and count towards nothing."""
    errands.finish_for(child.pk)
    ids = list(child.attempts.filter(which, struck_at=None).values_list("pk", flat=True))
    if ids:
        with errands.first_step():
            ladder = locked_learner(Child.objects.get(pk=child.pk)).packed_ladder
            struck = Strike.objects.create(child=child, ladder_before=ladder, ladder_after=ladder)
            errands.add("strike out", child.pk, awaited=True, strike=struck.pk, attempts=ids)
    return len(ids)


@errands.handler("strike out")
def _strike_out(errand: Errand) -> None:
    # It is read each time, because it may be undone, or its child merged or erased.
    standing = Strike.objects.filter(pk=errand.details["strike"]).select_related("child")

    def mark(ids: Sequence[int]) -> None:
        if struck := standing.first():
            Attempt.objects.filter(pk__in=ids, struck_at=None).update(struck_at=struck.at)
            derived.outdate(struck.child)

    batches.each_batch(errand.details["attempts"], mark)
    if struck := standing.first():
        recording.rebuild(struck.child)
        with writing():
            standing.update(ladder_after=learner_of(struck.child).packed_ladder)


def attempts_in(struck: Strike) -> QuerySet[Attempt]:
    return Attempt.objects.filter(child=struck.child_id, struck_at=struck.at)


def undo(struck: Strike) -> int:
    errands.finish_for(struck.child_id)
    with errands.first_step():
        stored = Strike.objects.filter(pk=struck.pk).first()
        if stored is None:
            return 0
        ids = list(attempts_in(stored).values_list("pk", flat=True))
        if ids:
            _give_levels_back(stored.child, stored)
            errands.add("undo a strike", stored.child_id, awaited=True, attempts=ids)
        stored.delete()
    return len(ids)


@errands.handler("undo a strike")
def _put_back(errand: Errand) -> None:
    def unmark(ids: Sequence[int]) -> None:
        if child := errands.child_of(errand):
            Attempt.objects.filter(pk__in=ids).update(struck_at=None)
            derived.outdate(child)

    batches.each_batch(errand.details["attempts"], unmark)
    if child := errands.child_of(errand):
        recording.rebuild(child)


def _give_levels_back(child: Child, struck: Strike) -> None:
    """Unless the child has moved since, which is newer evidence."""
    learner = locked_learner(child)
    before = Learner(packed_ladder=struck.ladder_before).ladder
    after = Learner(packed_ladder=struck.ladder_after).ladder
    if learner.ladder.steps == after.steps != before.steps:
        plans = after.plan(year_of(child)), before.plan(year_of(child))
        learner.ladder = before
        learner.store()
        log_automatic_change(child, *plans, Why.UP, timezone.now())
