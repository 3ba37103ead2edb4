from datetime import date
from itertools import pairwise

import pytest

from lessons.reports.charts import BOTTOM, TOP, Reading, plot, stacked
from lessons.reports.knowledge import Grasp, StateCounts
from lessons.reports.periods import MOST_STEPS, Period
from lessons.reports.tallies import Tally

DAY = Period.ending(date(2025, 11, 12), 1)


@pytest.mark.parametrize(
    ("right", "asked", "percent"),
    [(0, 0, None), (0, 2, None), (9, 9, None), (8, 10, 80), (10, 10, 100), (999, 1000, 99)],
)
def test_few_answers_give_no_percentage_and_a_miss_is_never_rounded_away(right, asked, percent):
    assert Tally(asked=asked, asked_right=right).percent_right == percent


def test_speed_is_a_median_that_one_daydream_does_not_move():
    assert Tally(tenths={20: 4, 30: 6, 1100: 1}).seconds == 3
    assert Tally(tenths={20: 9}).seconds is None


@pytest.mark.parametrize(
    ("counts", "grasp"),
    [
        # Not seen, too little evidence, learning, known, fluent.
        ((10, 0, 0, 0, 0), Grasp.UNSEEN),
        ((3, 5, 2, 0, 0), Grasp.THIN),
        ((7, 0, 2, 1, 0), Grasp.STRUGGLING),
        ((6, 0, 2, 2, 0), Grasp.GROWING),
        ((3, 0, 0, 7, 0), Grasp.GROWING),
        ((0, 0, 2, 1, 7), Grasp.SECURE),
        ((0, 0, 2, 0, 8), Grasp.FLUENT),
    ],
)
def test_a_family_is_judged_by_its_facts(counts, grasp):
    assert StateCounts(*counts).grasp is grasp


@pytest.mark.parametrize("days", [1, 21, 22, 84, 365, 300_000])
def test_the_steps_of_a_chart_cover_the_period_once(days):
    period = Period.ending(DAY.until, days)
    steps = period.steps()
    assert (steps[0].since, steps[-1].until) == (period.since, period.until)
    assert all(later.eve == earlier.until for earlier, later in pairwise(steps))
    assert len(steps) <= MOST_STEPS
    assert days <= 21 or {step.since.weekday() for step in steps[1:]} == {0}


def test_a_chart_breaks_at_a_new_level_and_gives_thin_evidence_no_height():
    readings = [Reading(DAY, 100), Reading(DAY, 50), Reading(DAY, None, thin=True)]
    chart = plot([*readings, Reading(DAY, 0, new_level=True)], top=100, break_at_levels=True)
    assert [mark.y for mark in chart.marks] == [TOP, (TOP + BOTTOM) // 2, BOTTOM]
    assert chart.line.count("L") == 1
    assert chart.marks[1].x < chart.thin[0] < chart.level_changes[0] < chart.marks[2].x


def test_a_bar_is_filled_exactly():
    parts = stacked({"a": 1, "b": 0, "c": 2})
    assert [(part.kind, part.x, part.width) for part in parts] == [("a", 0, 333), ("c", 333, 667)]
