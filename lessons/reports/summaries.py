"""Keeping the daily summaries in step with the record."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.signals import post_save

from lessons.models import Attempt
from lessons.practice.learners import locked_learner
from lessons.recording import attempt_recorded, record_rebuilt
from sleepingqueens import prepared
from sleepingqueens.accounts.models import Child, Classroom, Family
from sleepingqueens.database import writing

from .models import Day
from .tallies import COLUMNS, Totals, add_attempt, pack, unpack


def note(attempt: Attempt) -> None:
    """One query to read, and one to write for each zone; one more on a new day."""
    latest = _latest_days(attempt.child_id)
    if not latest:
        rebuild(attempt.child)
        return
    for day in latest:
        totals = unpack(day.totals)
        add_attempt(totals, attempt, day.last_at)
        date = attempt.at.astimezone(ZoneInfo(day.zone)).date()
        # A clock put back across midnight must not reopen yesterday.
        store = prepared.update
        if date > day.date:
            Day.objects.filter(pk=day.pk).update(is_latest=False)
            day = Day(child_id=attempt.child_id, zone=day.zone, date=date, is_latest=True)
            store = prepared.insert
        day.last_at, day.totals = attempt.at, pack(totals)
        store(day)


@prepared.Prepared
def _latest_days(child_id: UUID) -> QuerySet[Day]:
    return Day.objects.filter(child=child_id, is_latest=True)


def rebuild(child: Child, also: Iterable[str] = ()) -> None:
    """For the zones of the child's families and classes. The caller holds the child's lock."""
    homes = Family.objects.filter(children=child).values_list("time_zone", flat=True)
    classes = Classroom.objects.filter(children=child).values_list("time_zone", flat=True)
    Day.objects.filter(child=child).delete()
    for zone in {*homes.union(classes), *also}:
        days = list(_days(child, zone))
        if days:
            days[-1].is_latest = True
        Day.objects.bulk_create(days, batch_size=100)


def _days(child: Child, zone: str) -> Iterator[Day]:
    attempts = Attempt.objects.filter(child=child, struck_at=None).order_by("at", "pk")
    totals: Totals = {}
    day, clock = None, ZoneInfo(zone)
    for attempt in attempts.values_list(*COLUMNS, named=True).iterator():
        date = attempt.at.astimezone(clock).date()
        previous_at = day.last_at if day else None
        if day is None or date > day.date:
            if day:
                day.totals = pack(totals)
                yield day
            day = Day(child=child, zone=zone, date=date)
        add_attempt(totals, attempt, previous_at)
        day.last_at = attempt.at
    if day:
        day.totals = pack(totals)
        yield day


def catch_up(children: Iterable[Child], zone: str) -> None:
    """Summarises any child who has practised but was never seen from this zone. One query."""
    practised = Attempt.objects.filter(child=OuterRef("pk"), struck_at=None)
    summarised = Day.objects.filter(child=OuterRef("pk"), zone=zone)
    ids = [child.pk for child in children]
    for child in Child.objects.filter(Exists(practised), ~Exists(summarised), pk__in=ids):
        # A transaction each, so that games get their turn in between.
        with writing():
            locked_learner(child)
            rebuild(child, also=[zone])


def _on_attempt(attempt: Attempt, **kwargs: Any) -> None:
    note(attempt)


def _on_rebuild(child: Child, **kwargs: Any) -> None:
    rebuild(child)


def _on_circle_saved(instance: Family | Classroom, created: bool, **kwargs: Any) -> None:
    if not created:
        transaction.on_commit(partial(catch_up, instance.children.all(), instance.time_zone))


def connect() -> None:
    attempt_recorded.connect(_on_attempt)
    record_rebuilt.connect(_on_rebuild)
    post_save.connect(_on_circle_saved, Family)
    post_save.connect(_on_circle_saved, Classroom)
