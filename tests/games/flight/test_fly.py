"""Taking off, landing and resuming, and all that a flight leaves in the record."""

import io
import json
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from lessons.flights import upkeep
from lessons.flights.models import Flight
from lessons.maths.ladder import STEPS
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.models import Activity, Attempt
from lessons.practice.plans import set_plan
from lessons.practice.progress import mastery_of, stars_of
from lessons.privacy import retention
from lessons.recording import rebuild
from lessons.reports.models import Day
from sleepingqueens.accounts.access import family_of
from sleepingqueens.accounts.erasure import remove_child
from sleepingqueens.classes.merging import merge
from tests.cast import adult_client, child_client
from tests.games.flight.piloting import Pilot

SEVENS = Plan((Level(Operation.MUL, tables=(7,)),))


def age(**time):
    for name in "started_at", "answered_at":
        Flight.objects.update(**{name: timezone.now() - timedelta(**time)})


def test_a_flight_is_in_the_history_the_export_and_the_download(parent, child):
    set_plan(child, SEVENS)
    pilot = Pilot(child_client(child)).land()
    flight, adult = pilot.flight, adult_client(parent)

    towers = len(flight.course.legs)
    assert child.attempts.filter(source="flight", outcome="right").count() == flight.distance
    assert child.attempts.filter(source="built", outcome="right").count() == towers
    assert flight.activity.ended_at == flight.landed_at
    assert f"You earned {stars_of(child)} stars" in pilot.snapshot["ending"]
    assert "These facts grew" in pilot.snapshot["ending"]
    history = adult.get(reverse("child_history", args=[child.pk]), {"source": "flight"})
    assert history.text.count("Flight question") > 10
    download = adult.get(reverse("child_download", args=[child.pk]), {"zip": ""})
    with ZipFile(io.BytesIO(download.getvalue())) as archive:
        assert json.loads(archive.read("record.json"))["flights"][0]["flown"] == flight.distance
        assert archive.read("attempts.csv").count(b",flight,") >= flight.distance


def test_batches_leave_the_mastery_and_summaries_that_a_rebuild_would(child):
    pilot = Pilot(child_client(child))
    for _ in range(3):
        first, *rest = pilot.upcoming(3)
        pilot.send(*pilot.missed(first), *map(pilot.right, rest))
    before = mastery_of(child), list(Day.objects.values_list("date", "totals")), stars_of(child)

    rebuild(child)

    assert (
        mastery_of(child),
        list(Day.objects.values_list("date", "totals")),
        stars_of(child),
    ) == before


@pytest.mark.parametrize("operation", Operation)
def test_a_guest_flies_any_sign_and_leaves_no_record(db, operation):
    pilot = Pilot(Client(), operation=operation.value).land()

    assert {item["operation"] for item in pilot.items.values()} == {operation}
    assert not Attempt.objects.exists()
    assert not Activity.objects.exists()
    assert Client().get(pilot.address).url == "/play/"
    age(days=2)
    upkeep.clear_old_courses()
    assert not Flight.objects.exists()


def test_a_flight_left_halfway_resumes_that_day_and_no_later(child):
    first = Pilot(child_client(child)).fly(7)

    again = Pilot(child_client(child))
    assert (again.address, again.snapshot["flown"]) == (first.address, 7)

    age(days=1)
    assert Pilot(child_client(child)).snapshot["flown"] == 0
    assert first.client.get(first.address).url == "/play/"


def test_a_resumed_flight_follows_a_plan_that_changed_meanwhile(child):
    Pilot(child_client(child)).fly(3)
    set_plan(child, Plan((STEPS[Operation.DIV][0],)))

    pilot = Pilot(child_client(child))

    assert {leg["operation"] for leg in pilot.snapshot["legs"]} == {"div"}
    assert pilot.snapshot["flown"] == 3
    pilot.land()


def test_the_end_calls_a_brother_who_has_not_flown(child, sibling):
    tablet = child_client(child, sibling, playing=[child])
    assert "Ben’s turn to fly" in Pilot(tablet).land().snapshot["ending"]

    second = Pilot(tablet, child=sibling.pk).land()

    assert second.flight.child == sibling
    assert "turn to fly" not in second.snapshot["ending"]


def test_nobody_can_take_off_as_a_child_of_another_device(child, other_child):
    assert child_client(child).post("/fly/", {"child": other_child.pk}).url == "/play/"
    assert not Flight.objects.exists()


def test_the_ghost_is_the_quickest_earlier_flight(child):
    set_plan(child, SEVENS)
    tablet = child_client(child)
    for spent in 2000, 4000:
        Pilot(tablet).land(spent=spent)

    assert 'data-ghost="2.0"' in tablet.get(Pilot(tablet).address).text


def test_a_merge_in_mid_flight_brings_its_answers_to_the_child_who_stays(child, sibling):
    pilot = Pilot(child_client(sibling)).fly(2)

    merge(child, sibling)

    assert pilot.send(*map(pilot.right, pilot.upcoming(2))).json() == {}
    assert child.attempts.count() == 4


def test_erasing_a_child_in_mid_flight_leaves_nothing(parent, child):
    pilot = Pilot(child_client(child)).fly(2)

    remove_child(child, family_of(parent))

    assert pilot.send(pilot.right(pilot.upcoming()[0])).status_code == 404
    assert not any(model.objects.exists() for model in (Flight, Activity, Attempt))


def test_a_flight_goes_with_the_record(child):
    Pilot(child_client(child)).land()
    long_ago = timezone.now() - timedelta(days=4000)
    Activity.objects.update(started_at=long_ago)
    Attempt.objects.update(at=long_ago)

    retention.enforce()

    assert not Flight.objects.exists()
