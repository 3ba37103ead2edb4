from datetime import UTC, datetime, timedelta

import pytest
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.classroom.models import ClassSession
from games.models import Game, Move
from games.teaparty_table.models import CardAnswer
from lessons.maths.contents import contents_of
from lessons.maths.levels import Level
from lessons.maths.operations import Operation
from lessons.models import Activity, Attempt
from lessons.practice.models import LevelChange
from lessons.practice.plans import plan_for
from lessons.practice.progress import mastery_of, stars_of
from lessons.privacy import retention, strike_outs
from lessons.privacy.models import Strike
from lessons.questions.models import Question
from lessons.reports.models import Day
from sleepingqueens import housekeeping
from tests.cast import adult_client
from tests.factories import AdultFactory
from tests.lessons.privacy.lives import answered, busy_life, shared_game

DATED = [
    Attempt,
    Activity,
    Game,
    Move,
    ClassSession,
    Day,
    Question,
    CardAnswer,
    LevelChange,
    Strike,
]


def days_pass(monkeypatch, days):
    later = timezone.now() + timedelta(days)
    monkeypatch.setattr(timezone, "now", lambda: later)


def test_housekeeping_deletes_everything_older_than_the_period(room, monkeypatch):
    busy_life(room)
    room.finish_game(room.children[0])
    stars = stars_of(room.children[0])
    retention.keep_for(1)
    days_pass(monkeypatch, 26)
    retention.enforce()
    assert [model for model in DATED if not model.objects.exists()] == []

    days_pass(monkeypatch, 8)
    housekeeping.run_all()

    assert [model for model in DATED if model.objects.exists()] == []
    assert mastery_of(room.children[0]).tracks == {}
    assert stars_of(room.children[0]) == stars > 0


def test_mastery_and_summaries_keep_only_what_is_new_enough(child):
    cutoff = retention.cutoff_for(retention.months_kept())
    answered(child, "3+4", at=cutoff - timedelta(seconds=1))
    kept = answered(child, "5+5", at=cutoff)

    retention.enforce()

    assert list(child.attempts.all()) == [kept]
    assert list(mastery_of(child).tracks) == ["5+5"]
    assert [day.date for day in Day.objects.all()] == [cutoff.date()]


def test_expiry_lowers_no_level_even_beside_struck_out_attempts(child):
    own, long_ago = plan_for(child), timezone.now() - timedelta(days=1000)
    for unit in contents_of(Level(Operation.MUL, tables=(2, 5, 10))).units[:22]:
        answered(child, unit[0].key, at=long_ago)
    strike_outs.strike(child, Q(pk=answered(child).pk))
    raised = plan_for(child)

    retention.enforce()

    assert plan_for(child) == raised != own


def test_a_game_begun_long_ago_but_still_played_is_kept(child, sibling):
    game = shared_game(child, sibling)
    Activity.objects.update(started_at=timezone.now() - timedelta(days=1000))

    retention.enforce()

    assert Game.objects.get() == game


@pytest.mark.parametrize(("months", "day"), [(1, (2027, 2, 28)), (3, (2026, 12, 31))])
def test_months_are_calendar_months(monkeypatch, months, day):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 3, 31, 15, tzinfo=UTC))

    assert retention.cutoff_for(months) == datetime(*day, tzinfo=UTC)


def test_the_admin_is_warned_before_a_period_that_deletes_and_the_notice_tells_it(client, child):
    admin = adult_client(AdultFactory(is_admin=True))
    answered(child, at=timezone.now() - timedelta(days=100))

    assert "This deletes 1 attempt" in admin.post(reverse("retention"), {"months": 2}).text
    assert "errorlist" in admin.post(reverse("retention"), {"months": 0, "confirmed": 0}).text
    assert retention.months_kept() == 24
    admin.post(reverse("retention"), {"months": 2, "confirmed": 2})

    assert "After 2 months" in client.get(reverse("privacy")).text
