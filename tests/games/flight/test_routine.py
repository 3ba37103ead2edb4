"""Flying so many days a week: setting it, the teacher's grid and the parent's line."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from lessons.assignments.models import Assignment
from lessons.privacy.strike_outs import strike
from lessons.weekly_email.letters import letter_for
from lessons.weekly_email.models import Subscription
from tests.cast import adult_client, child_client
from tests.games.classroom.room import Clock
from tests.games.flight.piloting import Pilot

MONDAY = datetime(2026, 9, 7, 9, tzinfo=UTC)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock(lambda: MONDAY)
    monkeypatch.setattr(timezone, "now", clock.now)
    return clock


@pytest.fixture
def page(clock, teacher, classroom):
    url = reverse("class_assignments", args=[classroom.pk])
    adult_client(teacher).post(url, {"who": "class", "goal": "fly", "fly": 2, "weeks": 3})
    Assignment.objects.update(set_at=MONDAY)
    return lambda **query: adult_client(teacher).get(url, query).text


def ticks(html):
    return ["flew" in cell for cell in re.findall(r"<td>(.*?)</td>", html, re.DOTALL)]


def fly_on(clock, child, *days):
    for day in days:
        clock.ahead = timedelta(days=day)
        Pilot(child_client(child)).land()


def test_the_grid_ticks_each_day_once_and_keeps_earlier_weeks(page, clock, child):
    fly_on(clock, child, 0, 0, 2, 8)

    assert Assignment.objects.get().due.isoformat() == "2026-09-27"
    assert ticks(page()) == [False, True, *[False] * 5]
    assert ticks(page(week="2026-09-07")) == [True, False, True, *[False] * 4]
    assert ("Goal met" in page(week="2026-09-07"), "Goal met" in page()) == (True, False)
    assert ticks(page(week="9999-12-31")) == ticks(page(week="soon")) == ticks(page())


def test_neither_half_a_flight_nor_one_under_the_wrong_name_counts(page, clock, child):
    fly_on(clock, child, 0)
    strike(child, Q())
    Pilot(child_client(child)).fly(6)

    assert not any(ticks(page()))


def test_a_parent_reads_it_in_the_report_and_the_email(page, clock, parent, child):
    fly_on(clock, child, 0, 1)
    line = "Flew on 2 days, with a goal of 2 a week. Goal met!"

    for url in reverse("family_report"), reverse("child_report", args=[child.pk]):
        assert line in adult_client(parent).get(url).text
    letter = letter_for(Subscription.objects.create(adult=parent), MONDAY.date())
    assert line in letter.body
    assert line in letter.alternatives[0].content


def test_eight_days_a_week_is_refused(teacher, classroom):
    url = reverse("class_assignments", args=[classroom.pk])
    reply = adult_client(teacher).post(url, {"who": "class", "goal": "fly", "fly": 8, "weeks": 3})

    assert "less than or equal to 7" in reply.text
    assert not Assignment.objects.exists()
