"""Keeping progress right when a child is edited or merged, or the clock is put back."""

from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from lessons.practice import derived
from lessons.practice.learners import learner_of, locked_learner, year_of
from lessons.practice.models import Why
from lessons.practice.plans import log_automatic_change
from sleepingqueens.accounts import errands
from sleepingqueens.accounts.models import Child
from sleepingqueens.db import batches


def note_school_year(instance: Child, raw: bool, **signal: Any) -> None:
    """Before a child is saved: levels that have not moved yet follow the school year."""
    if raw or instance._state.adding:
        return
    year = Child.objects.filter(pk=instance.pk).values_list("school_year", flat=True).first()
    if year is not None and year != instance.school_year:
        ladder = learner_of(instance).ladder
        now = year_of(instance)
        before, after = ladder.plan(now._replace(grade=year)), ladder.plan(now)
        log_automatic_change(instance, before, after, Why.SCHOOL_YEAR, timezone.now())


def note_year_system(children: QuerySet[Child], system: str, **signal: Any) -> None:
    """Another country's years start at other levels. A child who has not begun has no history."""
    for child in children.exclude(year_system=system).filter(learner__isnull=False):
        ladder, year = learner_of(child).ladder, year_of(child)
        before, after = ladder.plan(year), ladder.plan(year._replace(system=system))
        log_automatic_change(child, before, after, Why.SCHOOL_YEAR, timezone.now())


def combine(keep: Child, duplicate: Child) -> None:
    """Stars add up, and automatic levels come from whichever of the two practised more."""
    ours, theirs = locked_learner(keep), locked_learner(duplicate)
    ours.stars += theirs.stars
    ours.support = ours.support or theirs.support
    if theirs.standing.mastery.turns > ours.standing.mastery.turns:
        ours.ladder = theirs.ladder
    ours.store()
    theirs.delete()


def put_in_order() -> None:
    """For children who played with the clock put back, after a broken-off expiry or an upgrade."""
    waiting = Child.objects.filter(
        Q(learner__out_of_order=True) | Q(learner__lacks_beginnings=True)
    )
    for child in waiting:
        errands.finish_for(child.pk)
        with batches.unhurried():
            derived.refresh(child)
