"""A child's week beside the one before, with the sentences that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from django.utils.translation import gettext, ngettext

from lessons.maths.facts import Fact
from lessons.maths.levels import Level
from lessons.reports.charts import Chart, Reading, plot
from lessons.reports.diaries import Diary, diaries_of
from lessons.reports.knowledge import Pupil, StateCounts, pupils_of
from lessons.reports.periods import Period, today_in
from lessons.reports.sentences import sentences, tip
from sleepingqueens.accounts.models import Adult, Child, Classroom
from sleepingqueens.languages import signs


@dataclass(frozen=True)
class Week:
    period: Period
    days: int
    minutes: int
    questions: int
    learnt: list[Fact]
    minutes_by_day: list[int]


@dataclass(frozen=True)
class Digest:
    child: Child
    sentences: list[str]
    tip: str
    this_week: Week
    last_week: Week
    levels: list[tuple[Level, StateCounts]]
    weak_facts: list[Fact]
    pupil: Pupil

    @property
    def week_sentence(self) -> str:
        days, before = self.this_week.days, self.last_week.days
        if not days:
            return gettext("No practice yet this week.")
        if not before:
            words = ngettext(
                "Practised on %(days)d day this week.",
                "Practised on %(days)d days this week.",
                days,
            )
            return words % {"days": days}
        return ngettext(
            "Practised on %(days)d day this week, against %(before)d last week.",
            "Practised on %(days)d days this week, against %(before)d last week.",
            days,
        ) % {"days": days, "before": before}

    @property
    def weeks(self) -> tuple[Week, Week]:
        return self.last_week, self.this_week

    @property
    def days(self) -> list[tuple[date, int, int]]:
        """Each day of this week, with the minutes of a week before and its own."""
        days = (day.since for day in self.this_week.period.each_day())
        earlier, later = (week.minutes_by_day for week in self.weeks)
        return list(zip(days, earlier, later, strict=True))

    @property
    def chart(self) -> Chart:
        return plot(
            [
                Reading(day, minutes or None)
                for week in self.weeks
                for day, minutes in zip(week.period.each_day(), week.minutes_by_day, strict=True)
            ]
        )


def digests(
    children: Sequence[Child],
    zone: ZoneInfo,
    *,
    day: date | None = None,
    classroom: Classroom | None = None,
) -> list[Digest]:
    """For the week, Monday to Sunday, that holds `day` (today unless given)."""
    this_week = Period.week_of(day or today_in(zone))
    last_week = Period.week_of(this_week.eve)
    diaries = diaries_of(children, zone, Period(last_week.since, this_week.until))
    found = []
    for pupil in pupils_of(children, classroom):
        diary = diaries[pupil.child.pk]
        with signs.override(classroom.signs if classroom else pupil.child.default_signs):
            digest = Digest(
                child=pupil.child,
                sentences=sentences(pupil),
                tip=tip(pupil),
                this_week=_week(pupil, diary, this_week, zone),
                last_week=_week(pupil, diary, last_week, zone),
                levels=[(level, pupil.at_level(level)) for level in pupil.levels],
                weak_facts=pupil.weak_facts(),
                pupil=pupil,
            )
        found.append(digest)
    return found


def digests_at_home(adult: Adult, day: date | None = None) -> list[Digest]:
    """Every child of the adult's families, once each and in that family's time zone."""
    found: list[Digest] = []
    for family in adult.families.order_by("pk"):
        children = family.children.exclude(pk__in=[each.child.pk for each in found])
        found += digests(list(children.order_by("created_at")), ZoneInfo(family.time_zone), day=day)
    return found


def _week(pupil: Pupil, diary: Diary, period: Period, zone: ZoneInfo) -> Week:
    tally = diary.tally(period)
    return Week(
        period=period,
        days=diary.days_practised(period),
        minutes=tally.minutes,
        questions=tally.asked,
        learnt=sorted(pupil.learnt(period, zone)),
        minutes_by_day=[diary.tally(day).minutes for day in period.each_day()],
    )
