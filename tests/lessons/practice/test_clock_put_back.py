from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lessons import recording
from lessons.practice.learners import learner_of
from lessons.reports.models import Day
from lessons.reports.tallies import between, unpack
from sleepingqueens import housekeeping

NOON = datetime(2031, 3, 12, 12, tzinfo=UTC)


def on_the_record(queries):
    return sum(
        '"lessons_attempt"' in each["sql"] or "reports_day" in each["sql"] for each in queries
    )


def derived(child):
    days = Day.objects.filter(child=child).order_by("zone", "date")
    return learner_of(child).standing, [(day.date, unpack(day.totals)) for day in days]


@pytest.mark.parametrize("step", [timedelta(seconds=40), timedelta(hours=8), timedelta(days=90)])
def test_an_answer_costs_no_more_and_a_chore_puts_the_record_in_order(answer, child, parent, step):
    with time_machine.travel(NOON, tick=False) as clock:
        for key in ("2+3", "4+4", "2+3"):
            answer(key)
        with CaptureQueriesContext(connection) as usual:
            answer("2+3", right=False)

        clock.shift(-step)
        for _ in range(3):
            with CaptureQueriesContext(connection) as after:
                attempt = answer("2+3", milliseconds=2000)
            assert on_the_record(after) == on_the_record(usual)

        assert attempt.at == NOON - step
        assert learner_of(child).standing.mastery.turns == 7
        so_far = between({}, derived(child)[1][-1][1])
        assert (so_far.attempts, so_far.milliseconds) == (7, 2000)
        as_they_came = derived(child)

        housekeeping.run_all()

        in_order = derived(child)
        assert not learner_of(child).out_of_order
        recording.rebuild(child)
        assert derived(child) == in_order != as_they_came
