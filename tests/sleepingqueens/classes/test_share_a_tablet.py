import pytest

from sleepingqueens.classes import cards, devices, roll
from tests.factories import ChildFactory
from tests.sleepingqueens.classes.steps import playing, scan, tap_pictures


@pytest.fixture
def tablet(client, room, child):
    tap_pictures(client, room, child)
    return client


def test_a_friend_joins_on_the_same_device_and_both_play(tablet, room, child, friend):
    device = tablet.session["device"]
    assert tablet.get("/add-a-friend/", follow=True).context["pupils"] == [friend]
    tap_pictures(tablet, room, friend, friend=True)
    assert (playing(tablet), tablet.session["device"]) == ([child.pk, friend.pk], device)


@pytest.mark.parametrize("choice", ["together", "alone"])
def test_a_card_scanned_on_a_tablet_in_use_asks_who_is_playing(tablet, child, friend, choice):
    assert scan(tablet, friend).url == "/together/"
    assert playing(tablet) == [child.pk]
    tablet.post("/together/", {choice: ""})
    assert playing(tablet) == [child.pk] * (choice == "together") + [friend.pk]


def test_nobody_joins_without_a_card_that_still_works(tablet, child, friend):
    tablet.post("/together/", {"together": ""})
    scan(tablet, friend)
    cards.revoke(friend)
    tablet.post("/together/", {"together": ""})
    assert playing(tablet) == [child.pk]


def test_a_tablet_plays_on_when_the_child_who_was_arriving_is_erased(tablet, room, child, friend):
    scan(tablet, friend)
    assert roll.remove(friend, room)
    assert tablet.get("/together/").url == "/play/"
    assert playing(tablet) == [child.pk]


def test_a_tablet_holds_one_table_of_children(tablet, room):
    for newcomer in ChildFactory.create_batch(devices.MOST_ON_A_DEVICE):
        room.children.add(newcomer)
        tap_pictures(tablet, room, newcomer, friend=True)
    assert "This tablet is full" in tablet.post("/together/", {"together": ""}).text
    assert len(playing(tablet)) == devices.MOST_ON_A_DEVICE


def test_not_me_signs_out_one_child_and_the_last_goes_back_to_the_names(
    tablet, room, child, friend
):
    tap_pictures(tablet, room, friend, friend=True)
    assert tablet.get("/who/").url == "/not-me/"
    tablet.post("/not-me/", {"child": child.pk})
    tablet.post("/who/", {"child": child.pk})
    assert playing(tablet) == [friend.pk]
    assert tablet.post("/not-me/", {"child": friend.pk}).url == f"/join/{room.code}/"
    assert (playing(tablet), room.sign_ins.count()) == ([], 0)
