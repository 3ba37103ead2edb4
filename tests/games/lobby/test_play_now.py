import pytest
from django.test import Client

from games.models import Game
from lessons.maths.operations import Operation
from tests.cast import child_client
from tests.games.tables.staging import state_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("operation", Operation)
def test_a_guest_is_in_a_game_after_one_tap(client, operation):
    page = client.post("/play-now/", {"operation": operation.value}, follow=True)

    assert f'data-sign="{operation.value}"' in page.text
    assert [seat.occupant for seat in Game.objects.get().seats.all()] == ["guest", "bot"]


def test_a_guests_game_belongs_to_that_browser_alone(client):
    address = client.post("/play-now/", {"operation": "add"}).url
    another = Client()
    another.post("/play-now/", {"operation": "add"})

    assert another.get(address).status_code == 404
    assert address in client.get("/").text
    assert address not in another.get("/").text


def test_a_child_picks_their_opponents_and_finds_the_game_at_home(child):
    client = child_client(child)

    address = client.post("/play-now/", {"operation": "div", "bot": "clever", "bots": 4}).url

    game = Game.objects.get()
    assert [seat.bot for seat in game.seats.all()] == ["", *["clever"] * 4]
    assert state_of(game).actor == 0
    assert address in client.get("/play/").text


@pytest.mark.parametrize(
    "choice",
    [
        {},
        {"operation": "pow"},
        {"operation": "add", "bots": 5},
        {"operation": "add", "bot": "random"},
    ],
)
def test_a_bad_choice_starts_nothing_and_says_why(client, choice):
    page = client.post("/play-now/", choice, follow=True)

    assert "notice error" in page.text
    assert not Game.objects.exists()
