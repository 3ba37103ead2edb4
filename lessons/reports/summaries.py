"""Keeping the daily summaries in step with the record."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.db.models.signals import post_save

from lessons.models import Attempt
from lessons.practice import derived
from lessons.practice.learners import learner_of
from lessons.practice.models import Standing
from lessons.recording import attempts_recorded
from lessons.reports import weeks
from lessons.reports.models import Day
from lessons.reports.tallies import COLUMNS, Counted, Totals, add_attempt, pack, time_spent, unpack
from sleepingqueens.accounts.models import Child, Classroom, Family
from sleepingqueens.classes import merging


def note(*attempts: Attempt, standing: Standing | None = None) -> None:
    """Of one child. One query to read, and one to write for each zone; one more on a new day."""
    latest = Day.objects.latest_of(attempts[0].child_id)
    if not latest:
        _begin(attempts[0].child)
    for day in latest:
        totals, recent, zone = unpack(day.totals), weeks.unpack(day.weeks), ZoneInfo(day.zone)
        for attempt in attempts:
            date, previous_at = attempt.at.astimezone(zone).date(), day.last_at
            # A clock put back across midnight must not reopen yesterday.
            if date > day.date:
                day.totals, day.weeks, day.is_latest = pack(totals), b"", False
                day.save_changes()
                day = Day(child_id=attempt.child_id, zone=day.zone, date=date, is_latest=True)
            add_attempt(totals, attempt, previous_at)
            weeks.add(recent, day.date, time_spent(attempt, previous_at))
            day.last_at = attempt.at
        if standing and any(_changed_a_state(each, standing) for each in attempts):
            weeks.count_learnt(recent, standing, zone, last=2)
        day.totals, day.weeks = pack(totals), weeks.pack(recent)
        day.save_changes()


def _changed_a_state(attempt: Attempt, standing: Standing) -> bool:
    track = standing.mastery.tracks.get(attempt.fact)
    return track is not None and attempt.at.timestamp() in track.changes


class Summaries:
    """A child's days, for the zones of their families and classes, from their attempts in order."""

    def __init__(self, child: Child, also: Iterable[str] = ()) -> None:
        homes = Family.objects.filter(children=child).values_list("time_zone", flat=True)
        classes = Classroom.objects.filter(children=child).values_list("time_zone", flat=True)
        self.child = child
        self.days: dict[str, list[Day]] = {zone: [] for zone in {*homes.union(classes), *also}}
        self.weeks: dict[str, weeks.Weeks] = {zone: {} for zone in self.days}
        self.totals: Totals = {}
        self.last_at: datetime | None = None

    def add(self, attempt: Counted) -> None:
        for zone, days in self.days.items():
            date = attempt.at.astimezone(ZoneInfo(zone)).date()
            if not days or date > days[-1].date:
                self._close(days)
                days.append(Day(child=self.child, zone=zone, date=date))
            weeks.add(self.weeks[zone], days[-1].date, time_spent(attempt, self.last_at))
        add_attempt(self.totals, attempt, self.last_at)
        self.last_at = attempt.at

    def store(self) -> None:
        """The caller holds the child's lock."""
        Day.objects.filter(child=self.child).delete()
        standing = learner_of(self.child).standing
        for zone, days in self.days.items():
            self._close(days, is_latest=True)
            if days:
                weeks.count_learnt(self.weeks[zone], standing, ZoneInfo(zone))
                days[-1].weeks = weeks.pack(self.weeks[zone])
            Day.objects.bulk_create(days, batch_size=100)

    def _close(self, days: list[Day], *, is_latest: bool = False) -> None:
        if days and self.last_at:
            day = days[-1]
            day.totals, day.last_at, day.is_latest = pack(self.totals), self.last_at, is_latest


def _begin(child: Child) -> None:
    summaries = Summaries(child)
    attempts = Attempt.objects.filter(child=child, struck_at=None).order_by("at", "pk")
    for attempt in attempts.values_list(*COLUMNS, named=True) if summaries.days else ():
        summaries.add(attempt)
    summaries.store()


def catch_up(children: Iterable[Child], zone: str) -> bool:
    """Summarises any child who has practised but was never seen from this zone. True if any."""
    ids = [child.pk for child in children]
    if not ids:
        return False
    practised = Attempt.objects.filter(child=OuterRef("pk"), struck_at=None)
    summarised = Day.objects.filter(child=OuterRef("pk"), zone=zone)
    unseen = list(Child.objects.filter(~Exists(summarised), Exists(practised), pk__in=ids))
    for child in unseen:
        derived.refresh(child, makers=[partial(Summaries, also=[zone])])
    return bool(unseen)


def _on_attempts(attempts: Iterable[Attempt], standing: Standing, **kwargs: Any) -> None:
    note(*attempts, standing=standing)


def _on_merge(keep: Child, duplicate: Child) -> None:
    Day.objects.filter(child=duplicate).delete()


def _on_circle_saved(instance: Family | Classroom, created: bool, **kwargs: Any) -> None:
    if not created:
        transaction.on_commit(partial(catch_up, instance.children.all(), instance.time_zone))


def connect() -> None:
    attempts_recorded.connect(_on_attempts)
    derived.register(Summaries, COLUMNS)
    merging.register(_on_merge)
    post_save.connect(_on_circle_saved, Family)
    post_save.connect(_on_circle_saved, Classroom)
