"""Batches that are repeated, reordered, forged or late."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from lessons.flights import upkeep
from lessons.flights.batches import MOST_ANSWERS
from lessons.flights.models import Flight
from lessons.maths.course import MOST_TRIES
from lessons.practice.progress import mastery_of, stars_of
from tests.cast import child_client
from tests.games.flight.piloting import Pilot


@pytest.fixture
def pilot(child):
    return Pilot(child_client(child))


def tries(child):
    return list(child.attempts.order_by("pk").values_list("outcome", "try_number", "help_shown"))


def test_a_repeated_batch_is_stored_once(pilot, child):
    batch = [pilot.right(number) for number in pilot.upcoming(3)]

    pilot.send(*batch[:2])
    pilot.send(*batch, *batch)

    assert (child.attempts.count(), pilot.snapshot["flown"]) == (3, 3)


def test_a_second_try_that_overtakes_the_first_is_still_the_second(pilot, child):
    first, second = pilot.missed(pilot.upcoming()[0])

    pilot.send(second)
    pilot.send(first)

    assert tries(child) == [("right", 2, True), ("wrong", 1, False)]
    assert pilot.snapshot["flown"] == 1


def test_two_devices_that_answer_one_question_give_one_first_try(pilot, child):
    number = pilot.upcoming()[0]

    pilot.send(pilot.right(number), pilot.right(number))

    assert [number for _outcome, number, _help in tries(child)] == [1, 2]
    assert (pilot.snapshot["flown"], stars_of(child)) == (1, 1)


def test_a_missed_fact_returns_after_one_other_and_proves_nothing_yet(pilot, child):
    missed, other, *_ = pilot.upcoming()

    pilot.send(*pilot.missed(missed))
    assert pilot.upcoming(2) == [other, -missed]
    pilot.send(pilot.right(other), pilot.right(-missed))

    assert tries(child)[-1] == ("right", 3, False)
    assert mastery_of(child).turns == 2


def test_the_server_is_the_judge(pilot, child):
    wrong = pilot.missed(pilot.upcoming()[0])[0] | {"right": True, "stars": 9}

    pilot.send(wrong)

    assert (tries(child), pilot.snapshot["flown"]) == ([("wrong", 1, False)], 0)


def test_forged_answers_are_dropped_and_the_real_one_among_them_kept(pilot, child):
    real, tower = pilot.right(pilot.upcoming()[0]), pilot.snapshot["legs"][0]["tower"]
    changes = [
        {"item": 9000},
        {"item": 0},
        {"item": -tower},
        {"item": tower},
        {"item": tower, "given": [901, 902, 903]},
        {"given": [1, 2, 3]},
        {"given": []},
        {"given": [-1]},
        {"given": [10**30]},
        {"given": "7"},
        {"turn": 0},
        {"ago": -1},
        {"id": "\x00"},
    ]

    reply = pilot.send(*(pilot.right(real["item"], **each) for each in changes), None, [], real)

    assert (reply.status_code, tries(child)) == (200, [("right", 1, False)])


def test_one_question_cannot_be_answered_without_end(pilot, child):
    number = pilot.upcoming()[0]
    for _ in range(2):
        pilot.send(*(pilot.right(number) for _ in range(MOST_ANSWERS)))

    assert (child.attempts.count(), stars_of(child)) == (MOST_TRIES, 1)


@pytest.mark.parametrize("text", ["", "{}", "[", "7", "[" * 20_000])
def test_a_batch_that_is_no_list_is_refused(pilot, text):
    assert pilot.client.post(pilot.url, {"answers": text}).status_code == 400


def test_a_batch_past_the_limit_is_refused_whole_and_told_the_limit(pilot, child):
    reply = pilot.send(*(pilot.right(pilot.upcoming()[0]) for _ in range(MOST_ANSWERS + 1)))

    assert (reply.status_code, reply.text) == (413, "A batch holds at most 50 answers.")
    assert not child.attempts.exists()


def test_answers_left_on_a_device_reach_their_child_and_tell_the_next_nothing(
    pilot, child, sibling
):
    reply = pilot.send(*map(pilot.right, pilot.upcoming(3)), client=child_client(sibling))

    assert (reply.json(), child.attempts.count(), sibling.attempts.count()) == ({}, 3, 0)


def test_without_the_key_nobody_else_can_answer(pilot, child, sibling):
    pilot.key = "0" * 32

    for other in Client(), child_client(sibling):
        assert pilot.send(pilot.right(pilot.upcoming()[0]), client=other).status_code == 404
    assert not child.attempts.exists()


def test_a_late_answer_is_dated_when_it_was_given_but_never_before_the_flight(pilot, child):
    began = timezone.now() - timedelta(days=3)
    Flight.objects.update(started_at=began)
    first, second = pilot.upcoming(2)

    pilot.send(pilot.right(first, ago=10**12), pilot.right(second, ago=2 * 24 * 3600 * 1000))

    early, late = child.attempts.order_by("pk").values_list("at", flat=True)
    assert (early, round((late - began) / timedelta(days=1), 2)) == (began, 1)


def test_after_a_fortnight_a_flight_takes_no_more(pilot, child):
    Flight.objects.update(started_at=timezone.now() - timedelta(days=15))
    upkeep.clear_old_courses()

    assert pilot.send(pilot.right(pilot.upcoming()[0])).status_code == 410
    assert Pilot(pilot.client).address != pilot.address


def test_a_batch_reads_and_writes_mastery_once(pilot, django_assert_max_num_queries):
    pilot.fly(1)

    with django_assert_max_num_queries(20) as queries:
        pilot.send(*map(pilot.right, pilot.upcoming(4)))

    assert sum('"practice_learner"' in query["sql"] for query in queries) == 2
