"""A school's figures by class and year group, in a number of queries that does not grow."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from statistics import fmean
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import CharField, Exists, OuterRef
from django.db.models.functions import Cast

from lessons.checks.models import Kind, Sitting
from lessons.reports import weeks
from lessons.reports.models import Day
from lessons.reports.periods import Period, today_in
from lessons.reports.summaries import catch_up
from lessons.reports.weeks import WEEKS_KEPT, Weeks
from sleepingqueens.accounts.models import Child, Classroom, Enrolment, School
from sleepingqueens.accounts.school_years import school_year_label
from sleepingqueens.schools.access import current_classes

QUIET_DAYS = 7


class PupilFigures(NamedTuple):
    key: str
    name: str
    school_year: int
    last_practised: date | None
    weeks: Weeks
    # Of their tables checks, oldest first.
    scores: list[int]


@dataclass
class WeekTotal:
    period: Period
    active: int = 0
    attempts: int = 0
    milliseconds: int = 0
    learnt: int = 0

    @property
    def minutes(self) -> int:
        return max(round(self.milliseconds / 60_000), min(self.attempts, 1))


@dataclass
class Figures:
    """Of a class, a year group or the school."""

    name: str
    pupils: list[PupilFigures]
    today: date
    classroom: Classroom | None = None
    school_year: int | None = None
    # Oldest first, ending with this one.
    weeks: list[WeekTotal] = field(init=False)

    def __post_init__(self) -> None:
        days = (self.today - timedelta(weeks=ago) for ago in reversed(range(WEEKS_KEPT)))
        totals = {weeks.monday_of(day): WeekTotal(Period.week_of(day)) for day in days}
        for pupil in self.pupils:
            for monday, week in pupil.weeks.items():
                if total := totals.get(monday):
                    total.active += 1
                    total.attempts += week.attempts
                    total.milliseconds += week.milliseconds
                    total.learnt += week.learnt
        self.weeks = list(totals.values())

    @property
    def this_week(self) -> WeekTotal:
        return self.weeks[-1]

    @property
    def last_week(self) -> WeekTotal:
        return self.weeks[-2]

    @property
    def period(self) -> Period:
        return Period(self.weeks[0].period.since, self.today)

    @property
    def quiet(self) -> list[PupilFigures]:
        since = self.today - timedelta(QUIET_DAYS - 1)
        return [each for each in self.pupils if (each.last_practised or date.min) < since]

    @property
    def check(self) -> "Check | None":
        sat = [each.scores for each in self.pupils if each.scores]
        if not sat:
            return None
        gains = [scores[-1] - scores[0] for scores in sat if len(scores) > 1]
        return Check(len(sat), fmean([s[-1] for s in sat]), fmean(gains) if gains else None)


class Check(NamedTuple):
    sat: int
    mean: float
    # From first to latest, among those who sat it twice.
    gain: float | None


@dataclass
class Overview:
    whole: Figures
    years: list[Figures]
    classes: list[Figures]


def overview_of(school: School) -> Overview:
    today, classes = today_in(ZoneInfo(school.time_zone)), list(current_classes(school))
    rolls = _rolls(school, classes)
    everybody = list({pupil.key: pupil for roll in rolls.values() for pupil in roll}.values())
    by_year = defaultdict(list)
    for pupil in everybody:
        by_year[pupil.school_year].append(pupil)
    return Overview(
        Figures(school.name, everybody, today),
        [
            Figures(school_year_label(year, school.year_system), pupils, today, school_year=year)
            for year, pupils in sorted(by_year.items())
        ],
        [Figures(room.name, rolls[room.pk], today, room) for room in classes],
    )


def _rolls(school: School, classes: list[Classroom]) -> defaultdict[int, list[PupilFigures]]:
    enrolled = Enrolment.objects.filter(classroom__school=school, classroom__archived_at=None)
    ids = enrolled.values("child")
    # As text: making thousands of UUIDs would take longer than the queries.
    key = Cast("child", CharField())
    for zone in {room.time_zone for room in classes}:
        in_zone = enrolled.filter(
            classroom__time_zone=zone, child__learner__last_attempt_at__isnull=False
        )
        seen = Day.objects.filter(child=OuterRef("child"), zone=zone)
        catch_up(Child.objects.filter(pk__in=in_zone.filter(~Exists(seen)).values("child")), zone)
    days = Day.objects.filter(child__in=ids, is_latest=True).values_list(
        key, "zone", "date", "weeks"
    )
    latest: dict[tuple[str, str], Any] = {(row[0], row[1]): row[2:] for row in days}
    scores = defaultdict(list)
    sittings = Sitting.objects.filter(child__in=ids, kind=Kind.TABLES, score__isnull=False)
    for child, score in sittings.order_by("finished_at").values_list(key, "score"):
        scores[child].append(score or 0)
    zones = {room.pk: room.time_zone for room in classes}
    rolls = defaultdict(list)
    rows = enrolled.filter(classroom__in=zones).order_by("child__display_name")
    for room, child, name, year in rows.values_list(
        "classroom", key, "child__display_name", "child__school_year"
    ):
        day, packed = latest.get((child, zones[room]), (None, b""))
        rolls[room].append(
            PupilFigures(child, name, year, day, weeks.unpack(packed), scores[child])
        )
    return rolls
