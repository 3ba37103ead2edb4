from datetime import UTC, datetime

import pytest
from django.urls import reverse

from lessons.maths.contents import contents_of
from lessons.maths.facts import Fact
from lessons.maths.levels import Level
from lessons.maths.operations import Operation
from lessons.practice.plans import plan_for
from lessons.practice.progress import mastery_of
from lessons.reports.models import Day
from tests.cast import adult_client
from tests.factories import ActivityFactory
from tests.lessons.privacy.lives import answered


@pytest.fixture
def adult(parent):
    return adult_client(parent)


def url(child, **query):
    return reverse("strike", args=[child.pk], query=query)


def struck(child):
    return list(child.attempts.exclude(struck_at=None).order_by("at"))


def undo(adult, child, strike):
    return adult.post(reverse("undo_strike", args=[child.pk, strike.pk]))


def test_one_attempt_is_shown_first_then_struck_out_and_mastery_rebuilt(adult, child):
    answered(child)
    miss = answered(child, right=False)

    assert "3 + 4 = 8" in adult.get(url(child, attempt=miss.pk)).text
    assert struck(child) == []
    adult.post(url(child, attempt=miss.pk))

    assert struck(child) == [miss]
    track = mastery_of(child).track(Fact.from_key("3+4"))
    assert (track.tries, track.rights) == (1, 1)


def test_striking_out_a_game_leaves_other_games_and_other_players(adult, child, sibling):
    game = ActivityFactory().pk
    theirs = [answered(child, activity=game), answered(child, activity=game)]
    answered(child)
    bens = answered(sibling, activity=game)

    adult.post(url(child, activity=game))
    adult.post(url(child, attempt=bens.pk))

    assert struck(child) == theirs
    assert struck(sibling) == []


def test_a_span_follows_the_familys_clock_and_takes_its_last_minute(adult, parent, child):
    parent.families.update(time_zone="America/Los_Angeles")
    times = [(1, 29, 59), (1, 30, 0), (1, 45, 59), (1, 46, 0)]
    attempts = [answered(child, at=datetime(2026, 3, 3, *each, tzinfo=UTC)) for each in times]

    adult.post(url(child, since="2026-03-02", since_time="17:30", until_time="17:45"))

    assert struck(child) == attempts[1:3]


def test_undo_puts_back_that_strike_alone(adult, child):
    first, second = answered(child), answered(child, "5+5")
    adult.post(url(child, attempt=first.pk))
    without_first = mastery_of(child)
    adult.post(url(child, attempt=second.pk))
    assert not Day.objects.exists()
    latest = child.strikes.latest("at")

    undo(adult, child, latest)
    undo(adult, child, latest)

    assert struck(child) == [first]
    assert mastery_of(child) == without_first
    assert Day.objects.count() == 1


def test_a_level_won_by_somebody_else_is_taken_back_and_undo_returns_it(adult, child):
    game, own = ActivityFactory().pk, plan_for(child)
    for unit in contents_of(Level(Operation.MUL, tables=(2, 5, 10))).units[:22]:
        answered(child, unit[0].key, activity=game)
    raised = plan_for(child)
    assert raised != own

    adult.post(url(child, activity=game))
    assert plan_for(child) == own
    undo(adult, child, child.strikes.get())

    assert plan_for(child) == raised


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"since": "soon"}, "not a date"),
        ({"since": "2026-03-02", "until": "2026-03-01"}, "Swap them round"),
        ({"since": "2026-03-02", "since_time": "25:00"}, "valid time"),
        ({"until": "2999-01-01"}, "give the day"),
        ({"attempt": "9" * 30}, "nothing to strike out"),
        ({}, "A recent game"),
    ],
)
def test_a_bad_choice_gets_a_message_and_strikes_nothing(adult, child, query, words):
    answered(child)

    assert words in adult.post(url(child, **query)).text
    assert struck(child) == []
