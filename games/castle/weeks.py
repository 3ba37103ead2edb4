"""The weekly goal and personal bests. A missed day or week takes nothing away."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from lessons.assignments.home import days_to_fly
from lessons.flights import logbook
from lessons.flights.models import Flight
from lessons.reports.periods import Period, today_in
from sleepingqueens.accounts.models import Child

# Four of a school week's five.
USUAL_GOAL = 4
_EVER = date(2000, 1, 1)


@dataclass(frozen=True)
class Week:
    days: int
    goal: int
    has_flown_today: bool

    @property
    def marks(self) -> list[bool]:
        return [day < self.days for day in range(max(self.goal, self.days))]


@dataclass(frozen=True)
class Bests:
    answers_a_minute: int
    stars_in_a_flight: int
    days_in_a_week: int
    flights: int


def week_of(child: Child, zone: ZoneInfo) -> Week:
    today = today_in(zone)
    days = logbook.days_flown([child.pk], zone, Period.week_of(today).since, today)[child.pk]
    return Week(len(days), days_to_fly(child) or USUAL_GOAL, today in days)


def bests_of(child: Child, zone: ZoneInfo) -> Bests | None:
    flights = list(Flight.objects.landed().filter(child=child).only("packed_pace", "stars"))
    days = logbook.days_flown([child.pk], zone, _EVER, today_in(zone))[child.pk]
    if not days:
        return None
    paces = [each.pace for each in flights]
    return Bests(
        max((round(60 * each.answers / each.seconds) for each in paces if each.seconds), default=0),
        max(each.stars for each in flights),
        max(Counter(Period.week_of(day) for day in days).values()),
        len(flights),
    )
