"""A class with many tables is dealt to a table at a time."""

import pytest

from games.classroom import lifecycle
from games.models import Game
from tests.chores.conftest import Killed, kill
from tests.games.classroom.room import Room, lands_at


@pytest.fixture
def room(transactional_db, teacher, monkeypatch):
    monkeypatch.setattr(lifecycle, "TABLES_DEALT_AT_ONCE", 1)
    return Room(teacher, 6)


def test_every_table_has_its_game_when_the_teacher_gets_the_reply(room, rests):
    games = []
    rests += [lambda: games.append(Game.objects.count())] * 2

    room.play(6, table_size=2)

    assert games == [2, 3]
    assert all(child in room.seated(child) for child in room.children)


def test_after_a_crash_the_children_left_over_get_their_game_by_asking(room, rests):
    room.open(table_size=2)
    tablets = [room.tablet(child) for child in room.children]
    rests.append(kill)
    with pytest.raises(Killed):
        room.control("start")
    assert Game.objects.count() == 2

    pages = [lands_at(tablet) for tablet in tablets]

    assert pages == [room.table(child).game.get_absolute_url() for child in room.children]
    assert Game.objects.count() == 3
