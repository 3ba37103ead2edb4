"""Runs of whole days. Which instant falls on which day is settled by the summaries' zone."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from math import ceil
from zoneinfo import ZoneInfo

from django.utils import timezone

MOST_STEPS = 26
LONGEST_BY_DAY = 21


@dataclass(frozen=True)
class Period:
    """Both ends count in full."""

    since: date
    until: date

    @classmethod
    def ending(cls, until: date, days: int) -> "Period":
        return cls(until - timedelta(days - 1), until)

    @classmethod
    def week_of(cls, day: date) -> "Period":
        monday = day - timedelta(day.weekday())
        return cls(monday, monday + timedelta(6))

    @property
    def days(self) -> int:
        return (self.until - self.since).days + 1

    @property
    def eve(self) -> date:
        return self.since - timedelta(1)

    def end_in(self, zone: ZoneInfo) -> datetime:
        return datetime.combine(self.until, time.max, zone)

    @property
    def query(self) -> dict[str, str]:
        return {"since": self.since.isoformat(), "until": self.until.isoformat()}

    def each_day(self) -> list["Period"]:
        days = (self.since + timedelta(n) for n in range(self.days))
        return [Period(day, day) for day in days]

    def steps(self) -> list["Period"]:
        """The points of a chart: days, or for a longer period whole weeks from Monday."""
        if self.days <= LONGEST_BY_DAY:
            return self.each_day()
        monday = Period.week_of(self.since).since
        span = (self.until - monday).days + 1
        length = 7 * ceil(span / 7 / MOST_STEPS)
        starts = (monday + timedelta(n) for n in range(0, span, length))
        return [
            Period(max(start, self.since), min(start + timedelta(length - 1), self.until))
            for start in starts
        ]


def today_in(zone: ZoneInfo) -> date:
    return timezone.now().astimezone(zone).date()
