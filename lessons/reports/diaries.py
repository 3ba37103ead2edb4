"""Reading the daily summaries, in a number of queries that does not depend on the children."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import OuterRef, Q, Subquery

from lessons.maths.operations import Operation
from lessons.reports.models import Day
from lessons.reports.periods import Period
from lessons.reports.summaries import catch_up
from lessons.reports.tallies import Tally, Totals, between, unpack
from sleepingqueens.accounts.models import Child


class Diary:
    """One child's running totals, for the dates that were loaded."""

    def __init__(self) -> None:
        self.dates: list[date] = []
        self.packed: list[bytes | memoryview] = []
        self._unpacked: dict[int, Totals] = {-1: {}}

    def totals_at(self, day: date) -> Totals:
        index = bisect_right(self.dates, day) - 1
        if index not in self._unpacked:
            self._unpacked[index] = unpack(self.packed[index])
        return self._unpacked[index]

    def tally(self, period: Period, operation: Operation | None = None) -> Tally:
        return between(self.totals_at(period.eve), self.totals_at(period.until), operation)

    def days_practised(self, period: Period, operation: Operation | None = None) -> int:
        days = [Period(day, day) for day in self.dates if period.since <= day <= period.until]
        return sum(operation is None or self.tally(day, operation).attempts > 0 for day in days)

    @property
    def last_practised(self) -> date | None:
        return self.dates[-1] if self.dates else None


def diaries_of(
    children: Sequence[Child], zone: ZoneInfo, period: Period, *, every_day: bool = True
) -> dict[UUID, Diary]:
    """Without `every_day`, only the tally of the whole period can be read."""
    diaries = _read(children, zone, period, every_day)
    if catch_up([child for child in children if not diaries[child.pk].dates], zone.key):
        return _read(children, zone, period, every_day)
    return diaries


def _read(
    children: Sequence[Child], zone: ZoneInfo, period: Period, every_day: bool
) -> dict[UUID, Diary]:
    diaries = {child.pk: Diary() for child in children}

    def last_row_by(day: date) -> Q:
        rows = Day.objects.filter(child=OuterRef("pk"), zone=zone.key, date__lte=day)
        last = Subquery(rows.order_by("-date").values("pk")[:1])
        return Q(pk__in=Child.objects.filter(pk__in=diaries).values(row=last))

    within = Q(child__in=diaries, zone=zone.key, date__range=(period.since, period.until))
    rows = Day.objects.filter(
        last_row_by(period.eve) | (within if every_day else last_row_by(period.until))
    )
    for child_id, day, packed in rows.order_by("date").values_list("child", "date", "totals"):
        diaries[child_id].dates.append(day)
        diaries[child_id].packed.append(packed)
    return diaries
