import json
from io import StringIO

import pytest
from django.apps import AppConfig
from django.core.management import call_command
from django.urls import reverse

from games.models import Game
from games.tables.kinds import KINDS
from lessons.assignments.games import games
from tests.cast import adult_client, child_client
from tests.games.classroom.room import Room, lands_at
from tests.games.tables.staging import send

TWO_RUNGS = {"type": "climb", "rungs": 2}


@pytest.fixture(autouse=True)
def _toy_game(settings):
    """As its line in INSTALLED_APPS would, without making every other app ready again."""
    toy = AppConfig.create("tests.games.toy")
    toy.ready()
    (engine,) = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"DIRS": [*engine["DIRS"], f"{toy.path}/templates"]}]
    yield
    del KINDS["ladder"]


def climb_to_the_top(client, game):
    while not Game.objects.get(pk=game.pk).finished_at:
        assert "rungs to go" in send(client, game, TWO_RUNGS).text


def test_it_is_set_and_played_from_the_lobby_by_its_own_rules(child):
    client = child_client(child)
    page = client.get(reverse("set_table"), {"game": "ladder"}).text
    assert "Tall ladder" in page
    assert "Manners" not in page

    chosen = {"game": "ladder", "offer": "tall", "seat": [child.pk, "buddy"]}
    assert "12 rungs to go" in client.post(reverse("set_table"), chosen, follow=True).text

    game = Game.objects.get()
    climb_to_the_top(client, game)
    assert "Up 2." in client.get(reverse("replay", args=[game.pk]), {"step": 1}).text
    assert "12 rungs to go" in client.post(reverse("table_again", args=[game.pk]), follow=True).text


def test_rules_that_it_does_not_offer_are_refused(child):
    chosen = {"game": "ladder", "offer": "manners", "seat": [child.pk, "buddy"]}
    assert "not on offer" in child_client(child).post(reverse("set_table"), chosen).text


def test_it_is_played_in_a_session(teacher):
    room = Room(teacher, 1)
    assert "Ladder: Tall ladder" in adult_client(teacher).get(room.new_url).text

    (tablet,) = room.play(1, rule_set="ladder:tall", table_size=2)
    game = room.table(room.children[0]).game
    assert lands_at(tablet) == game.get_absolute_url()
    climb_to_the_top(tablet, game)
    room.control("end")

    assert "Tall ladder" in room.summary_words()


def test_it_has_a_rulebook_a_simulation_and_a_place_in_assignments(client, db):
    assert "Reach rung 7." in client.get(reverse("rules"), {"game": "ladder"}).text
    printed = StringIO()
    flags = ["--game=ladder", "--seats=buddy,buddy", "--games=4", "--json"]
    call_command("simulate", *flags, stdout=printed)
    assert json.loads(printed.getvalue())["wins"] == [2, 2]
    assert games()["ladder"].picture == KINDS["ladder"].picture
