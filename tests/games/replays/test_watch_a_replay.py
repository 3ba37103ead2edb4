import re

import msgspec
import pytest
from django.test import Client
from django.urls import reverse

from games.models import Game
from games.queens.rules import Rules
from games.queens_table.kind import QUEENS
from games.queens_table.pictures import card_picture
from games.tables import host_controls
from games.tables.new_game import adult_seat, bot_seat, child_seat, start_game
from tests.cast import adult_client, child_client
from tests.factories import AttemptFactory
from tests.games.replays.finishing import finished_game


@pytest.fixture
def table(child, other_child):
    return finished_game([child_seat(other_child), child_seat(child)], open_hands=True)


def watch(client, table, **query):
    return client.get(reverse("replay", args=[table.game.pk]), query)


def codes(page):
    return re.findall(r'data-card="(\w+)"', page.context["slots"])


def test_a_finished_game_gives_its_activity_the_address_of_its_replay(table):
    assert table.game.activity.replay_url == f"/games/{table.game.pk}/replay/"


def test_it_runs_from_the_deal_to_the_win_without_the_state_or_the_seed(table, child):
    Game.objects.update(state="", seed=0)
    client = child_client(child)
    pages = [watch(client, table, step=step) for step in range(table.game.version + 1)]
    dealt = msgspec.json.decode(table.game.moves.get(number=0).events, type=QUEENS.events_type)[0]
    assert codes(pages[0]) == [card.code for card in dealt.hands[1]]
    assert codes(pages[-1]) == [card.code for card in table.state.hands[1]]
    assert f"Points: {QUEENS.scores(table.state)[1]} " in pages[-1].context["me"].html
    assert all(page.context["beats"] for page in pages)
    assert ["Winner:" in page.text for page in pages] == [False] * table.game.version + [True]


def test_a_player_sees_whom_they_played_but_only_their_own_hand(table, child):
    page = watch(child_client(child), table)
    assert "Cleo" in page.text
    assert page.text.count('<span class="card ') == 5
    assert page.context["hand"] in page.text
    assert watch(child_client(child), table, seat=0).status_code == 404


def test_a_parent_gets_neither_a_classmates_name_nor_face_nor_hand(table, parent):
    client = adult_client(parent)
    for step in range(table.game.version + 1):
        page = watch(client, table, step=step).text
        assert "Cleo" not in page
        assert "#panda" not in page
        assert "open-hand" not in page
        assert "Ada" in page
        assert "Player 1" in page
    assert watch(client, table, seat=0).status_code == 404


def test_the_parent_of_a_child_who_left_gets_the_board_and_no_hand(table, child, parent):
    host_controls.vacate(table, table.seats[1])
    client = adult_client(parent)
    assert watch(client, table).status_code == 404
    AttemptFactory(child=child, activity=table.game.activity)

    for query in ({}, {"seat": 0}, {"seat": 1}, {"seat": "", "step": table.game.version}):
        page = watch(client, table, **query)
        assert "Player 1" in page.text
        assert "Cleo" not in page.text
        assert 'id="hand"' not in page.text
        assert "open-hand" not in page.text


def test_a_namesake_is_not_given_away_by_numbering(table, parent, other_child):
    other_child.display_name = "Ada"
    other_child.save()
    names = watch(adult_client(parent), table).context["viewer"].names
    assert [each.name for each in names] == ["Player 1", "Ada"]


def test_an_adult_who_played_gets_their_own_hand_and_no_strangers_name(parent, other_child):
    table = finished_game([child_seat(other_child), adult_seat(parent)])
    page = watch(adult_client(parent), table)
    assert page.context["viewer"].seat == 1
    assert "Cleo" not in page.text


def test_a_teacher_of_both_chooses_whose_hand_to_follow(table, teacher, classroom, other_child):
    classroom.children.add(other_child)
    for seat in 0, 1:
        page = watch(adult_client(teacher), table, seat=seat, step=table.game.version)
        assert all(card_picture(card) in page.text for card in table.state.hands[seat])
        assert codes(page) == [card.code for card in table.state.hands[seat]]


def test_outsiders_get_404(table, sibling, other_teacher):
    for client in Client(), child_client(sibling), adult_client(other_teacher):
        assert watch(client, table).status_code == 404


def test_an_unfinished_game_has_no_replay(child):
    table = start_game(QUEENS, Rules(), [child_seat(child), bot_seat("buddy")])
    assert watch(child_client(child), table).status_code == 404
    assert table.game.activity.replay_url == ""


def test_a_step_that_is_not_in_the_game_becomes_the_start_or_the_end(table, child):
    client = child_client(child)
    for step in "-1", "x", "9" * 40, "²", "":
        assert watch(client, table, step=step).context["step"] == 0
    assert watch(client, table, step=9999).context["step"] == table.game.version
