"""A session in which everybody flies: together, as a warm-up, or in turns at stations."""

import re

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.classroom.flock import flock_of
from lessons.flights.models import Flight
from tests.games.classroom.room import Clock, Room, card_token, lands_at
from tests.games.flight.piloting import Pilot


@pytest.fixture
def room(teacher):
    return Room(teacher, 4)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock(timezone.now)
    monkeypatch.setattr(timezone, "now", clock.now)
    return clock


def aloft(room, count, flight="together"):
    return [Pilot(tablet, "/play/") for tablet in room.play(count, flight=flight)]


def sun(room):
    return int(re.search(r'data-sun="(\d+)"', room.teacher.get(room.url("projector")).text)[1])


def test_quick_and_slow_children_add_equally_and_an_absent_one_holds_nothing_down(room):
    room.open(flight="together")
    room.control("end")
    for child, spent in zip(room.children, (2000, 4000, 9000), strict=False):
        Pilot(room.tablet(child)).land(spent=spent)
    pilots = aloft(room, 3)
    assert len({pilot.flight.distance for pilot in pilots}) == 3

    heights = [sun(room) for pilot in pilots if pilot.land()]

    assert heights == [33, 66, 100]
    assert "Pupil" not in room.teacher.get(room.url("projector")).text
    assert "3 of 4 have flown" in " ".join(room.teacher.get(room.url()).text.split())


def test_flying_on_earns_stars_and_leaves_the_sun_where_it_is(room):
    early, _slow = aloft(room, 2)
    early.land()

    more = Pilot(early.client, room.session.waiting_url, again=room.children[0].pk).fly(3)
    assert (more.address != early.address, sun(room)) == (True, 50)
    room.control("end")

    stars = sum(Flight.objects.values_list("stars", flat=True))
    assert f"Flights 1 Stars {stars} " in room.summary_words()


def test_two_at_one_tablet_fly_in_turn(room):
    room.open(flight="together")
    tablet = room.tablet(*room.children[:2])
    room.control("start")

    flyers = [Pilot(tablet, "/play/").land().flight.child for _ in range(2)]

    assert flyers == room.children[:2]
    assert lands_at(tablet) == room.session.waiting_url


def test_todays_maths_is_flown_and_a_change_reaches_the_air(room):
    room.open(flight="together", **{"class-operation": "mul", "class-tables": "7"})
    tablet = room.tablet(room.children[0])
    room.control("start")
    pilot = Pilot(tablet, "/play/").fly(2)
    assert all("7" in fact for fact in room.children[0].attempts.values_list("fact", flat=True))

    room.teacher.post(room.url("child", room.children[0].pk), {"operation": "sub"})
    pilot.send()

    assert {leg["operation"] for leg in pilot.snapshot["legs"]} == {"sub"}
    pilot.land()


def test_answers_still_on_a_tablet_at_the_end_join_the_summary_but_later_ones_do_not(room, clock):
    [pilot] = aloft(room, 1)
    in_class, later = pilot.upcoming(2)
    room.control("end")

    pilot.send(pilot.right(in_class))
    clock.passes(minutes=1)
    pilot.send(pilot.right(later))

    assert "Right first time 1 of 1" in room.summary_words()
    assert room.children[0].attempts.count() == 2


def test_a_warm_up_gives_way_to_tables_once_all_have_seen_the_sun(room, clock):
    pilots = [pilot.land() for pilot in aloft(room, 2, "warm_up")]
    assert lands_at(pilots[0].client) == room.session.waiting_url

    clock.passes(seconds=11)

    assert {lands_at(pilot.client) for pilot in pilots} == {
        room.table(room.children[0]).game.get_absolute_url()
    }


@pytest.mark.parametrize("by_teacher", [True, False])
def test_a_warm_up_does_not_wait_for_ever(room, clock, by_teacher):
    [pilot] = aloft(room, 1, "warm_up")

    room.control("tables") if by_teacher else clock.passes(minutes=5)

    assert lands_at(pilot.client).startswith("/games/")
    assert pilot.flight.host_url == ""


def test_a_flight_alone_ends_on_time_and_never_deals(room, clock):
    aloft(room, 2)
    room.control("tables")
    clock.passes(minutes=19)
    room.teacher.get(room.url())
    assert (room.session.ended_at, room.session.tables.count()) == (None, 0)

    clock.passes(minutes=1)

    assert room.teacher.get(room.url()).url == room.url("summary")


def test_the_teacher_is_told_of_misses_and_of_a_child_who_has_stopped(room, clock):
    struggling, _idle = aloft(room, 2)
    clock.passes(seconds=80)
    struggling.send(
        *(each for number in struggling.upcoming(3) for each in struggling.missed(number))
    )

    assert [each.need for each in flock_of(room.session)] == ["misses", "idle", None, None]


class Station:
    def __init__(self, room):
        self.room, self.client = room, Client()
        self.client.get(reverse("join_class", args=[room.classroom.code]))

    def call(self, **form):
        page = self.client.post(reverse("station_call", args=[self.room.classroom.code]), form).text
        return next((child for child in self.room.children if str(child.pk) in page), None)

    def sign_in(self, child):
        self.client.post(reverse("scan_card"), {"link": card_token(child)})
        return Pilot(self.client, "/play/")

    def sign_out(self):
        assert "Time for the next rider" in self.client.get("/play/", follow=True).text
        self.client.post(self.room.url("leave"), follow=True)


def test_stations_call_different_children_and_come_back_to_one_who_was_away(room, clock):
    Pilot(room.tablet(room.children[0])).land()
    room.open(flight="stations")
    one, other = Station(room), Station(room)
    _flown, second, third, fourth = room.children

    assert [one.call(), other.call(), one.call()] == [second, third, second]
    assert one.call(away=second.pk) == fourth
    clock.passes(seconds=46)
    assert other.call() == second


def test_a_station_names_nobody_once_its_session_is_over(room):
    room.open(flight="stations")
    station = Station(room)
    room.control("end")

    assert station.call() is None


def test_24_first_flights_on_six_tablets_take_under_a_quarter_of_an_hour(teacher, clock):
    """Simulated children take 2, 4 or 9 s an answer, thrice that at a tower, and 20 s to come."""
    room = Room(teacher, 24)
    room.open(flight="stations")
    paces = {child: (2, 4, 9)[number % 3] for number, child in enumerate(room.children)}

    def serve(station):
        while child := station.call():
            yield 20
            pilot = station.sign_in(child)
            while numbers := pilot.upcoming():
                times = {
                    n: paces[child] * (1 if "answer" in pilot.items[abs(n)] else 3) for n in numbers
                }
                yield sum(times.values())
                pilot.send(*(pilot.right(n, spent=1000 * s) for n, s in times.items()))
            yield 10
            station.sign_out()

    due = {serve(Station(room)): 0 for _ in range(6)}
    while due:
        tablet = min(due, key=due.get)
        clock.passes(seconds=due[tablet] - clock.ahead.total_seconds())
        if (seconds := next(tablet, None)) is None:
            del due[tablet]
        else:
            due[tablet] += seconds

    assert [each.place for each in flock_of(room.session)] == ["landed"] * 24
    # By the simulated clock alone, less the last child's walk back.
    assert clock.ahead.total_seconds() - 10 <= 15 * 60
