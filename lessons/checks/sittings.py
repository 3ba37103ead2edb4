"""Setting a timed check, and hearing its answers."""

from collections.abc import Sequence
from datetime import datetime
from random import Random
from uuid import NAMESPACE_OID, uuid5

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

from lessons import recording
from lessons.checks.models import Kind, Sitting
from lessons.checks.results import store_scores
from lessons.maths import papers
from lessons.maths.mistakes import possible_mistakes, stored
from lessons.maths.support import MORE_TIME_FACTOR, Support
from lessons.models import Activity, Outcome, Source
from lessons.practice.learners import learners_of, locked_learner, year_of
from sleepingqueens.accounts import errands
from sleepingqueens.accounts.models import Child, Classroom, Errand
from sleepingqueens.database import writing
from sleepingqueens.db import batches

ACTIVITY = "timed_check"


def waiting() -> QuerySet[Sitting]:
    return Sitting.objects.filter(finished_at=None)


@writing(alone=True)
def set_for(children: Sequence[Child], kind: Kind, classroom: Classroom | None) -> None:
    """A waiting check of this kind goes on as it is. One of the other kind is called off."""
    waiting().filter(child__in=children).exclude(kind=kind).delete()
    busy = set(waiting().filter(child__in=children).values_list("child", flat=True))
    learners = learners_of(children)
    for child in (each for each in children if each.pk not in busy):
        if kind == Kind.TABLES:
            paper, seconds = papers.as_puzzles(papers.tables_form(Random())), papers.TABLES_SECONDS
        else:
            paper, seconds = papers.year_paper(year_of(child)), papers.year_seconds(year_of(child))
        more_time = Support.MORE_TIME in learners[child.pk].support
        child.sittings.create(
            classroom=classroom,
            kind=kind,
            questions=msgspec.to_builtins(paper),
            seconds=seconds * (MORE_TIME_FACTOR if more_time else 1),
            more_time=more_time,
        )


@writing(alone=True)
def call_off(sittings: QuerySet[Sitting]) -> None:
    sittings.filter(finished_at=None).delete()


@writing()
def begin(child: Child, sitting_id: int) -> Sitting | None:
    """To begin a second time is to come back from an interruption."""
    sitting = _locked(child, sitting_id)
    if sitting and not sitting.finished_at:
        sitting.interrupted = sitting.activity_id is not None
        sitting.activity = sitting.activity or Activity.objects.create(kind=ACTIVITY)
        sitting.save()
    return sitting


@writing()
def hear(
    child: Child,
    sitting_id: int,
    number: int,
    given: int | None,
    milliseconds: int | None,
    *,
    interrupted: bool = False,
) -> Sitting | None:
    """`given` is None if time ran out with nothing typed. Only the next question is heard."""
    sitting = _locked(child, sitting_id)
    if sitting is None or sitting.activity_id is None:
        return sitting
    sitting.interrupted |= interrupted
    if number == sitting.answered and not sitting.finished_at:
        puzzle = sitting.puzzles[number]
        recording.record(
            child,
            sitting.activity_id,
            Source.TIMED_CHECK,
            uuid5(NAMESPACE_OID, f"{child.pk}/{sitting.activity_id}/{number}"),
            fact=puzzle.fact,
            text=puzzle.written("?" if given is None else str(given)),
            outcome=Outcome.RIGHT if given == puzzle.answer else Outcome.WRONG,
            milliseconds=milliseconds,
            mistake="" if given is None else stored(possible_mistakes(puzzle.fact, given)),
        )
        sitting.answered += 1
        if sitting.answered == len(sitting.puzzles):
            sitting.finished_at = timezone.now()
            Activity.objects.filter(sitting=sitting).update(ended_at=sitting.finished_at)
    sitting.save()
    if sitting.finished_at:
        store_scores(child)
    return sitting


def _locked(child: Child, sitting_id: int) -> Sitting | None:
    locked_learner(child)
    return child.sittings.filter(pk=sitting_id).first()


def expire(cutoff: datetime) -> None:
    batches.delete(Sitting.objects.filter(asked_at__lt=cutoff, finished_at=None))
    batches.delete(Sitting.objects.filter(activity__started_at__lt=cutoff))


def forget_child(child: Child) -> None:
    """No key leads from an activity to its child, and it can go only after its answers."""
    theirs = child.attempts.filter(source=Source.TIMED_CHECK).values_list("activity", flat=True)
    begun = child.sittings.exclude(activity=None).values_list("activity", flat=True)
    if ids := sorted({*theirs, *begun}):
        errands.add("forget timed checks", child.pk, activities=ids)


@errands.handler("forget timed checks")
def _forget(errand: Errand) -> None:
    unused = Activity.objects.filter(attempts=None)
    batches.each_batch(errand.details["activities"], lambda ids: unused.filter(pk__in=ids).delete())
