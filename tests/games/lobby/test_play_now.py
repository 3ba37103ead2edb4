import pytest
from django.test import Client

from games.models import Game
from games.queens.rules import Rules
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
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
    assert state_of(game).rules.operations == (Operation.DIV,)
    assert address in client.get("/play/").text


@pytest.mark.parametrize(
    "choice",
    [
        {},
        {"operation": "pow"},
        {"operation": "add", "bots": 5},
        {"operation": "add", "rules": "set-1"},
        {"operation": "add", "bot": "random"},
    ],
)
def test_a_bad_choice_starts_nothing_and_says_why(client, choice):
    page = client.post("/play-now/", choice, follow=True)

    assert "notice error" in page.text
    assert not Game.objects.exists()


def test_the_default_is_the_lantern_against_buddy(client):
    client.post("/play-now/", {"operation": "mul"})

    game = Game.objects.get()
    assert state_of(game).rules == Rules((Operation.MUL,), tailored=True, questions=1, lantern=True)
    assert game.seats.last().bot == "buddy"


def test_classic_is_on_the_front_page_and_is_the_printed_game(client):
    assert 'name="rules" value="classic"' in client.get("/").text

    client.post("/play-now/", {"operation": "add", "rules": "classic"})

    assert state_of(Game.objects.get()).rules == Rules()


def test_play_follows_the_childs_own_plan(child):
    plan = Plan((Level(Operation.DIV, tables=(7,)),))
    set_plan(child, plan)

    child_client(child).post("/play-now/", {"operation": "own"})

    state = state_of(Game.objects.get())
    assert set(state.seats[0].facts) == set(plan.facts)
    assert [seat.operations for seat in state.seats] == [(Operation.DIV,)] * 2


def test_two_children_playing_at_one_device_both_get_a_seat(child, sibling):
    child_client(child, sibling).post("/play-now/", {"operation": "own"})

    assert [seat.child for seat in Game.objects.get().seats.all()] == [child, sibling, None]


def test_a_childs_own_game_is_not_open_to_the_next_child_on_the_device(child, sibling):
    device = child_client(child, sibling, playing=[child])
    address = device.post("/play-now/", {"operation": "own"}).url

    device.post("/who/", {"child": sibling.pk})

    assert device.get(address).status_code == 404


def test_a_device_where_nobody_is_playing_yet_asks_who(child, sibling):
    reply = child_client(child, sibling, playing=[]).post("/play-now/", {"operation": "own"})

    assert reply.url == "/who/"
    assert not Game.objects.exists()
