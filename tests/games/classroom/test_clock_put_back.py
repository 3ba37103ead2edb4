from datetime import timedelta

import pytest
from django.utils import timezone

from games.classroom.models import Stage
from tests.games.classroom.room import lands_at


def minutes_left(room):
    room.teacher.get(room.url())
    return round(room.session.time_left / timedelta(minutes=1))


def test_a_session_keeps_the_time_it_had_left_and_ends_as_usual(room, clock):
    tablets = room.play(4)
    clock.passes(minutes=6)
    room.finish_game(room.children[0])
    lands_at(tablets[0])

    clock.passes(hours=-8)

    assert minutes_left(room) == 14
    deadline = room.table(room.children[0]).game.deadline
    assert timedelta() < deadline - timezone.now() <= timedelta(seconds=90)
    clock.passes(minutes=17, seconds=5)
    room.teacher.get(room.url())
    assert room.session.stage is Stage.ENDED
    clock.passes(minutes=2)
    room.teacher.get(room.url())
    assert not any(tablet.session.get("children") for tablet in tablets)


@pytest.mark.parametrize("step", [{"minutes": -3}, {"days": -400}])
def test_a_pause_loses_and_gains_nothing(room, clock, step):
    room.play(4)
    clock.passes(minutes=6)
    room.control("pause")

    clock.passes(**step)

    assert minutes_left(room) == 14
    assert room.table(room.children[0]).game.paused
    room.control("resume")
    assert minutes_left(room) == 14


def test_a_session_dated_before_the_last_one_is_the_one_that_children_join(room, clock):
    room.play(1)
    room.control("end")
    clock.passes(minutes=5)
    room.teacher.get(room.url())
    clock.passes(hours=-8)

    address = room.open().url

    opened = room.classroom.sessions.get(ended_at=None)
    assert room.teacher.get(room.new_url).url == address == opened.get_absolute_url()
    room.tablet(room.children[1])
    assert opened.members.get(child=room.children[1]).is_here
