import pytest

from games.lobby.models import OpenTable
from games.models import Game
from games.queens.rules import Rules
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from tests.cast import adult_client, child_client
from tests.games.house_rules.steps import saved
from tests.games.tables.staging import state_of

NEW = "/tables/new/"


def occupants():
    return [seat.child or seat.bot or seat.occupant for seat in Game.objects.get().seats.all()]


def test_children_grown_ups_and_bots_sit_in_the_order_chosen(child, sibling):
    device = child_client(child, sibling, playing=[child])

    page = device.post(
        NEW, {"seat": [sibling.pk, "guest", "clever", child.pk, "guest"]}, follow=True
    )

    assert occupants() == [sibling, "guest", "clever", child, "guest"]
    assert 'data-seats="0 1 3 4"' in page.text


def test_each_child_brings_their_own_plan(child, sibling):
    set_plan(child, default_plan([Operation.MUL]))
    set_plan(sibling, default_plan([Operation.SUB]))

    child_client(child, sibling).post(NEW, {"seat": [child.pk, sibling.pk]})

    seats = state_of(Game.objects.get()).seats
    assert [seat.operations for seat in seats] == [(Operation.MUL,), (Operation.SUB,)]


def test_an_adult_without_children_at_the_table_stays_signed_in(parent):
    device = adult_client(parent)

    device.post(NEW, {"seat": ["adult", "guest"], "rules": saved(parent, runs=True).key})

    assert occupants() == ["adult", "guest"]
    assert state_of(Game.objects.get()).rules == Rules(runs=True)
    assert device.get("/family/").status_code == 200


def test_seating_a_child_hands_the_device_over(parent, child, sibling):
    device = adult_client(parent)

    page = device.post(NEW, {"seat": ["adult", child.pk]}, follow=True)

    assert occupants() == ["guest", child]
    assert 'data-seats="0 1"' in page.text
    assert device.get("/family/").url.startswith("/accounts/login/")
    assert list(device.session["children"]) == [str(child.pk)]


def test_the_adult_is_told_before_a_child_is_seated_outside_their_plan(parent, child):
    set_plan(child, default_plan([Operation.ADD]))
    device, table = adult_client(parent), {"seat": ["adult", child.pk], "operations": "div"}

    page = device.post(NEW, table)

    assert "÷ is outside the plan of Ada." in page.text
    assert not Game.objects.exists()
    device.post(NEW, table | {"seen": page.context["seen"]})
    assert state_of(Game.objects.get()).rules.operations == (Operation.DIV,)


def test_rows_drawn_for_another_set_do_not_change_the_chosen_one(client, db):
    rows = {"changes_to": "practice", "tailored": "on"}

    client.post(NEW, {"seat": ["guest", "guest"], "rules": "classic"} | rows)

    assert state_of(Game.objects.get()).rules == Rules()


def test_another_game_brings_its_own_seat_limit_and_rules(child):
    device, party = child_client(child), {"game": "teaparty", "deck": "manners"}
    assert "?game=teaparty" in device.get(NEW).text
    assert "2 to 4 players" in device.post(NEW, party | {"seat": [child.pk, *["open"] * 4]}).text

    device.post(device.post(NEW, party | {"seat": [child.pk, "open"]}).url + "start/")

    assert (Game.objects.get().kind, occupants()) == ("teaparty", [child, "buddy"])
    assert state_of(Game.objects.get()).deck == "manners"


def test_a_shared_game_is_listed_for_each_child_on_the_device(child, sibling):
    device = child_client(child, sibling, playing=[child])
    address = device.post(NEW, {"seat": [child.pk, sibling.pk]}).url

    assert address in device.post("/who/", {"child": sibling.pk}, follow=True).text


@pytest.mark.parametrize(
    ("seats", "more", "why"),
    [
        (["Ada"], {}, "2 to 5 players"),
        (["Ada", *["buddy"] * 5], {}, "2 to 5 players"),
        (["Ada", "Ada"], {}, "only one seat"),
        (["buddy", "open"], {}, "somebody at this device"),
        (["Ada", "Ben"], {}, "cannot play here"),
        (["Ada", "adult"], {}, "cannot play here"),
        (["Ada", "random"], {}, "cannot play here"),
        (["Ada", "open"], {"circle": "class-999"}, "who may join"),
        (["Ada", "buddy"], {"rules": "set-9"}, "not on offer"),
        (["Ada", "buddy"], {"goal_queens": 40}, "only 12 queens"),
        (["Ada", "buddy"], {"game": "chess"}, "valid choice"),
    ],
)
def test_a_table_that_cannot_be_played_says_why(child, sibling, seats, more, why):
    ids = {"Ada": child.pk, "Ben": sibling.pk}

    page = child_client(child).post(NEW, {"seat": [ids.get(s, s) for s in seats]} | more)

    assert why in page.text
    assert not Game.objects.exists()
    assert not OpenTable.objects.exists()


def test_nobody_seats_another_familys_child_and_guests_open_no_seats(parent, other_child, client):
    theirs = adult_client(parent).post(NEW, {"seat": ["adult", other_child.pk]})

    assert "cannot play here" in theirs.text
    assert "Cleo" not in theirs.text
    assert "cannot play here" in client.post(NEW, {"seat": ["guest", "open"]}).text
