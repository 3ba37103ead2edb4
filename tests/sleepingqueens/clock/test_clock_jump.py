from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from lessons.models import Attempt, Outcome, Source
from lessons.recording import record
from sleepingqueens import housekeeping
from sleepingqueens.accounts.models import Adult
from sleepingqueens.clock import guard
from tests.cast import adult_client
from tests.factories import ActivityFactory, AdultFactory

TEN_YEARS = timedelta(days=3653)


@pytest.fixture
def clock(db):
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


@pytest.fixture
def answer(child, clock):
    def answer(days_ago=0):
        at = timezone.now() - timedelta(days=days_ago)
        said = {"fact": None, "text": "2 + 3 = 5", "outcome": Outcome.RIGHT, "at": at}
        return record(child, ActivityFactory().pk, Source.TURN_QUESTION, uuid4(), **said)

    return answer


def admin():
    return adult_client(AdultFactory(is_admin=True))


def confirm(browser, day):
    return browser.post(reverse("confirm_date"), {"date": day.isoformat()}, follow=True).text


@pytest.mark.parametrize("jump", [timedelta(days=365), TEN_YEARS])
def test_nothing_is_deleted_until_the_admin_confirms_the_date(answer, clock, caplog, jump):
    answer(days_ago=500)
    admin()
    housekeeping.run_all()

    clock.shift(jump)
    browser = admin()
    today = answer()
    for _ in range(2):
        housekeeping.run_all()
        clock.shift(timedelta(hours=1))

    assert (Attempt.objects.count(), Session.objects.count()) == (2, 2)
    assert "The date has jumped" in caplog.text
    assert "Check the date" in browser.get(reverse("family")).text
    assert "Is it really" in browser.get(reverse("site_admin")).text

    assert "Is it really" not in confirm(browser, timezone.now().date())
    housekeeping.run_all()

    assert list(Attempt.objects.all()) == [today]
    assert "Check the date" not in browser.get(reverse("family")).text


def test_putting_the_clock_right_is_enough(answer, clock):
    recent = answer()
    housekeeping.run_all()
    answer(days_ago=800)
    clock.shift(TEN_YEARS)
    housekeeping.run_all()

    clock.shift(-TEN_YEARS)
    housekeeping.run_all()

    assert list(Attempt.objects.all()) == [recent]


def test_summers_switched_off_ask_nobody_anything(answer, clock):
    answer(days_ago=700)
    recent = answer()
    housekeeping.run_all()

    for _ in range(3):
        clock.shift(timedelta(days=110))
        assert "Is it really" not in admin().get(reverse("site_admin")).text
        housekeeping.run_all()
        assert list(Attempt.objects.all()) == [recent]


def test_answers_dated_by_a_flat_clock_battery_wait_for_the_admin(answer, clock):
    housekeeping.run_all()
    clock.shift(-TEN_YEARS)
    housekeeping.run_all()
    answer()

    clock.shift(TEN_YEARS)
    housekeeping.run_all()

    assert Attempt.objects.count() == 1


@pytest.mark.parametrize(("days_since_sign_in", "doubted"), [(30, False), (3653, True)])
def test_a_site_that_never_read_the_clock_goes_by_its_last_sign_in(
    parent, clock, days_since_sign_in, doubted
):
    clock.shift(TEN_YEARS)
    Adult.objects.update(last_login=timezone.now() - timedelta(days=days_since_sign_in))

    guard.read_the_clock()
    admin()

    assert bool(guard.unconfirmed_jump()) == doubted


def test_a_page_that_showed_another_date_confirms_nothing(clock):
    housekeeping.run_all()
    clock.shift(timedelta(days=300))
    shown = timezone.now().date()
    clock.shift(TEN_YEARS)

    assert "Check it again" in confirm(admin(), shown)
    assert guard.unconfirmed_jump()
