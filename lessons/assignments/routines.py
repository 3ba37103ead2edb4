"""Flying so many days a week: a class's grid of it, and a parent's line."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from django.db.models import Q
from django.utils.translation import gettext, ngettext

from lessons.assignments.models import Assignment, Goal, Task
from lessons.flights.logbook import days_flown, start_of
from lessons.reports.periods import Period, today_in
from sleepingqueens.accounts.models import Adult, Child, Classroom


class Row(NamedTuple):
    child: Child
    # Monday first.
    flew: list[bool]
    has_met_it: bool


@dataclass(frozen=True)
class Grid:
    week: Period
    days: list[date]
    rows: list[Row]
    today: date
    # The Mondays either side, where the routine ran then.
    earlier: date | None
    later: date | None
    # Of the history's address for this week.
    query: str


def week_of(routine: Assignment, day: date | None = None) -> Period:
    """The routine's week that is nearest to `day`, or else to today."""
    zone = routine.zone
    last = min(today_in(zone), (routine.closes_at - timedelta(seconds=1)).astimezone(zone).date())
    return Period.week_of(max(min(day or last, last), routine.set_at.astimezone(zone).date()))


def grid_of(
    routine: Assignment, children: Sequence[Child], day: date | None, in_class: bool
) -> Grid:
    week = week_of(routine, day)
    days = [each.since for each in week.each_day()]
    until = min(
        week.until, (routine.closes_at - timedelta(seconds=1)).astimezone(routine.zone).date()
    )
    flown = days_flown((child.pk for child in children), routine.zone, week.since, until)
    rows = [
        Row(
            child,
            [each in flown[child.pk] for each in days],
            len(flown[child.pk]) >= routine.number,
        )
        for child in children
    ]
    around = (week_of(routine, week.since + timedelta(n)).since for n in (-7, 7))
    earlier, later = (each if each != week.since else None for each in around)
    query = urlencode(week.query | ({"class": routine.classroom_id} if in_class else {}))
    return Grid(week, days, rows, today_in(routine.zone), earlier, later, query)


def flying_line(
    child: Child, week: Period, zone: ZoneInfo, reader: Adult, classroom: Classroom | None = None
) -> str:
    """Empty for a child who has no routine and did not fly. School sees only its own goal."""
    days = len(days_flown([child.pk], zone, week.since, week.until)[child.pk])
    at_home = Q(assignment__family=None) | Q(assignment__family__adults=reader)
    routines = Task.objects.standing().filter(
        Q(assignment__classroom=classroom) if classroom else at_home,
        child=child,
        assignment__goal=Goal.FLY,
        assignment__due__gte=week.since,
        assignment__set_at__lt=start_of(week.until + timedelta(1), zone),
        assignment__classroom__archived_at=None,
    )
    goal = max(routines.values_list("assignment__number", flat=True), default=0)
    if not goal:
        words = ngettext("Flew on %(days)d day.", "Flew on %(days)d days.", days)
        return words % {"days": days} if days else ""
    words = ngettext(
        "Flew on %(days)d day, with a goal of %(goal)d a week.",
        "Flew on %(days)d days, with a goal of %(goal)d a week.",
        days,
    )
    met = [gettext("Goal met!")] if days >= goal else []
    return " ".join([words % {"days": days, "goal": goal}, *met])
