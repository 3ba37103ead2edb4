"""The last child at a table is erased, after a classmate played there and left."""

import pytest

from games.classroom.summary import summary_of
from games.models import Game
from games.teaparty_table.models import CardAnswer
from lessons.models import Activity
from sleepingqueens.classes import roll


@pytest.fixture
def game(room):
    room.play(2)
    return room.table(room.children[0]).game


def test_the_classmate_keeps_their_stars_in_the_session_and_their_replay(room, game):
    left, erased = room.children[:2]
    room.answers(left, "7x8", 56)
    room.act(left, "remove")

    assert roll.remove(erased, room.classroom)

    game = Game.objects.get()
    assert game.finished_at
    room.control("end")
    scores = summary_of(room.session).scores
    assert [(who.child, score.stars) for who, score in scores.items()] == [(left, 1)]
    replay = room.teacher.get(game.activity.replay_url)
    assert replay.status_code == 200
    assert erased.display_name not in replay.text


def test_the_classmate_keeps_their_answers_to_cards(room, game):
    left, erased = room.children[:2]
    answer = CardAnswer.objects.create(child=left, activity=game.activity, right=True)
    room.act(left, "remove")

    roll.remove(erased, room.classroom)

    assert list(CardAnswer.objects.all()) == [answer]


def test_the_game_goes_once_the_classmate_is_erased_too(room, game):
    left, erased = room.children[:2]
    room.answers(left, "7x8", 56)
    room.act(left, "remove")
    roll.remove(erased, room.classroom)

    roll.remove(left, room.classroom)

    assert not Game.objects.exists()
    assert not Activity.objects.exists()
