"""LIFE_EVENTS_RUNS and LIFE_EVENTS_SEED choose a longer or another run."""

import os
from unittest.mock import patch

import pytest
from django.urls import reverse
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from lessons.models import Attempt, Outcome
from sleepingqueens.accounts.models import Adult, Child, Family, HandOver

from . import events
from .machine import LifeEvents
from .school_events import SCHOOL_EVENTS, change_year
from .town import teacher_of, undone

RUNS = int(os.environ.get("LIFE_EVENTS_RUNS", "4"))
SEED = int(os.environ.get("LIFE_EVENTS_SEED", "1"))

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_invariants_hold_whatever_happens():
    LifeEvents.happened.clear()
    chosen = settings(
        max_examples=RUNS,
        stateful_step_count=20,
        # Each try at shrinking would rebuild the town. The steps of a failure are printed.
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(SEED)(LifeEvents), settings=chosen)
    print(LifeEvents.happened.total(), "events:", dict(LifeEvents.happened))


@pytest.fixture
def machine():
    machine = LifeEvents()
    machine.mid_term()
    machine.check()
    yield machine
    machine.teardown()


def test_they_hold_after_one_of_every_event(machine):
    for event in (*events.DAILY_EVENTS, *events.LIFE_EVENTS, *SCHOOL_EVENTS, change_year):
        before = machine.happened[event.__name__]
        for dice in range(20):
            if machine.happened[event.__name__] == before:
                machine.happen(event, dice)
        assert machine.happened[event.__name__] > before, f"Nobody could {event.__name__}"
        machine.check()


def rewrite_an_answer(machine):
    first = Attempt.objects.filter(try_number=1, outcome=Outcome.RIGHT).earliest("pk")
    Attempt.objects.filter(pk=first.pk).update(outcome=Outcome.WRONG)


def drop_a_seated_pupil_from_the_roll(machine):
    child = machine.oak.children.get(display_name="Ada")
    Child.objects.filter(pk=child.pk).update(card_version=9)
    child.enrolments.all().delete()


def part_two_who_share_a_game(machine):
    # What gives the seat to a bot waits for a commit, and none comes.
    mum = Adult.objects.get(email="mum@example.org")
    mum.families.get().children.remove(ada := machine.oak.children.get(display_name="Ada"))
    Child.objects.filter(pk=ada.pk).update(card_version=9)


def forget_the_hand_overs(machine):
    HandOver.objects.all().delete()


def remove_an_adult_behind_the_sites_back(machine):
    Family.adults.through.objects.filter(adult__email="dad@example.org").delete()


def say_erased_and_erase_nobody(machine):
    machine.town.said.clear()
    with patch("sleepingqueens.accounts.erasure.erase"):
        child = machine.elm.children.get(display_name="Eve")
        url = reverse("remove_pupil", args=[machine.elm.pk, child.pk])
        machine.town.post(teacher_of(machine.elm), url, {"erase": ""}, child=child)


def test_each_invariant_can_fail(machine):
    summaries = machine.finished_summaries_are_unchanged
    seats = machine.every_seat_can_act_or_be_freed
    access, messages = machine.everyone_with_access_is_listed, machine.the_last_message_is_true
    for fault, invariant, complaint in [
        (rewrite_an_answer, summaries, "Summary changed"),
        (drop_a_seated_pupil_from_the_roll, seats, "Stuck seat: Ada"),
        (part_two_who_share_a_game, seats, "Stuck seats at home"),
        (forget_the_hand_overs, access, "Unlisted tablet"),
        (remove_an_adult_behind_the_sites_back, access, "Outlived its reason"),
        (say_erased_and_erase_nobody, messages, "Untrue: Eve’s record is erased"),
    ]:
        with undone():
            fault(machine)
            with pytest.raises(AssertionError, match=complaint):
                invariant()
