from datetime import date, timedelta
from random import Random
from zoneinfo import ZoneInfo

from lessons.models import Attempt, Outcome, Source
from lessons.recording import rebuild
from lessons.reports import summaries
from lessons.reports.diaries import diaries_of
from lessons.reports.models import Day
from lessons.reports.periods import Period
from lessons.reports.tallies import Tally, unpack
from tests.factories import AttemptFactory
from tests.lessons.reports.conftest import NOW

LOS_ANGELES = "America/Los_Angeles"
NOVEMBER = Period(date(2025, 11, 1), date(2025, 11, 30))


def tally(child, zone="UTC", operation=None):
    diary = diaries_of([child], ZoneInfo(zone), NOVEMBER, every_day=False)[child.pk]
    return diary.tally(NOVEMBER, operation)


def attempts_by_day(child, zone):
    diary = diaries_of([child], ZoneInfo(zone), NOVEMBER)[child.pk]
    counts = {day.since.day: diary.tally(day).attempts for day in NOVEMBER.each_day()}
    return {day: count for day, count in counts.items() if count}


def rows():
    days = Day.objects.order_by("zone", "date")
    return [(d.zone, d.date, d.is_latest, d.last_at, unpack(d.totals)) for d in days]


def test_each_kind_of_attempt_is_counted_where_it_belongs(answer, child):
    answer(child, "7x8", milliseconds=4000)
    answer(child, "7x8", 48, milliseconds=9000)
    answer(child, "7x8", try_number=2, help_shown=True)
    answer(child, "6x7", help_shown=True, milliseconds=2000)
    answer(child, "2x3", source=Source.BUILT, milliseconds=30000)
    answer(child, "2x3", source=Source.BUILT, outcome=Outcome.NOT_IN_RULES)
    answer(child, "3x4", 7, source=Source.BUILT)
    answer(child, "2x5", source=Source.BUILT, outcome=Outcome.PASSED_OVER)
    answer(child, "2x5", source=Source.BOT_CHECK)
    assert tally(child) == Tally(
        attempts=9,
        milliseconds=4000 + 8 * 10_000,
        passed_over=1,
        asked=3,
        asked_right=1,
        built=3,
        built_right=2,
        tenths={40: 1},
        tries={"7x8": 2, "6x7": 1, "2x3": 2, "3x4": 1, "2x5": 1},
        misses={"7x8": 1, "3x4": 1},
        mistakes={"neighbour": 1, "wrong_operation": 1},
        examples={"neighbour": "7 × 8 = 48", "wrong_operation": "3 × 4 = 7"},
    )


def test_minutes_leave_out_long_pauses(answer, child):
    answer(child, "1+1", at="2025-11-03T09:00Z", milliseconds=20_000)
    answer(child, "1+1", at="2025-11-03T09:02Z")
    answer(child, "1+1", at="2025-11-03T09:30Z", milliseconds=40_000)
    assert tally(child).minutes == 3


def test_a_mixed_equation_counts_once_in_all_and_under_each_of_its_signs(answer, child):
    AttemptFactory(child=child, at=NOW, operation="mixed", text="2 × 3 + 1 = 7")
    built = [tally(child, operation=each).built for each in (None, "add", "mul", "sub")]
    assert built == [1, 1, 1, 0]


def test_home_and_school_each_see_their_own_days_as_the_clocks_go_back(
    answer, parent, child, classroom
):
    parent.families.update(time_zone=LOS_ANGELES)
    # 2 November has 25 hours in Los Angeles: these are the minutes on both sides of its ends.
    for moment in ("02T06:59", "02T07:00", "03T07:59", "03T08:00"):
        answer(child, "1+1", at=f"2025-11-{moment}Z")
    assert attempts_by_day(child, LOS_ANGELES) == {1: 1, 2: 2, 3: 1}
    assert attempts_by_day(child, classroom.time_zone) == {2: 2, 3: 2}


def test_a_new_zone_is_summarised_when_it_is_saved(
    answer, parent, child, django_capture_on_commit_callbacks
):
    answer(child, "1+1", at="2025-11-04T01:30Z")
    family = parent.families.get()
    family.time_zone = LOS_ANGELES
    with django_capture_on_commit_callbacks(execute=True):
        family.save()
    assert list(Day.objects.values_list("zone", "date")) == [(LOS_ANGELES, date(2025, 11, 3))]


def test_a_zone_met_for_the_first_time_is_caught_up_and_then_kept_up(answer, child, classroom):
    answer(child, "1+1", at="2025-11-04T20:00Z")
    assert attempts_by_day(child, "Asia/Tokyo") == {5: 1}
    answer(child, "1+1")
    assert attempts_by_day(child, "Asia/Tokyo") == {5: 2}


def test_counting_as_they_come_equals_rebuilding(answer, parent, child, classroom):
    parent.families.update(time_zone=LOS_ANGELES)
    random = Random(1)
    for _turn in range(60):
        answer.at += timedelta(seconds=random.choice((0, 50, 500, 30_000, 30_000, -40_000)))
        key, given = random.choice(("7x8", "3+4", "45+17")), random.choice((None, 8, 48))
        answer(child, key, given, milliseconds=random.randrange(20_000))
        counted = rows()
    rebuild(child)
    assert rows() == counted
    assert len(counted) > 4


def test_struck_attempts_leave_the_figures(answer, child):
    answer(child, "7x8")
    Attempt.objects.filter(pk=answer(child, "7x8", 48).pk).update(struck_at=NOW)
    rebuild(child)
    assert (tally(child).attempts, tally(child).misses) == (1, {})


def test_an_attempt_costs_one_read_and_one_write(answer, child, django_assert_num_queries):
    attempt = answer(child, "7x8")
    with django_assert_num_queries(2):
        summaries.note(attempt)


def test_summaries_go_with_the_child(answer, child):
    answer(child, "7x8")
    assert Day.objects.exists()
    child.delete()
    assert not Day.objects.exists()
