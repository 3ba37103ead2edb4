"""One tablet, several players, and everything that can happen to it in the middle of a game."""

import re
from uuid import uuid4

import pytest
from django.test import Client

from games.models import Game
from games.tables.new_game import child_seat
from games.teaparty_table.models import YoungerRules
from lessons.models import Attempt
from sleepingqueens.accounts import invitations
from tests.cast import adult_client, child_client
from tests.games.classroom.test_streams import next_message, stream
from tests.games.lobby.test_pass_the_device import HANDS, cards_in, sum_of
from tests.games.queens.positions import position
from tests.games.tables.staging import post, put, send
from tests.games.teaparty_table.staging import HOME, about_to_land
from tests.sleepingqueens.accounts.steps import (
    PASSWORD,
    give_password,
    handed_over,
    open_link,
    sign_in,
)

ADAS_HAND = ["2", "3", "5", "9", "knight"]


@pytest.fixture
def tablet(parent, child, sibling):
    device = handed_over(parent, child, sibling)
    device.post("/who/", {"child": child.pk})
    return device


@pytest.fixture
def game(tablet, child, sibling):
    tablet.post("/tables/new/", {"seat": [child.pk, sibling.pk, "guest"]})
    return put(Game.objects.get(), position(HANDS))


def opened(device, game):
    return device.get(game.get_absolute_url())


def seats_in(response):
    return re.search(r'data-seats="([\d ]*)"', response.text)[1]


def name_in_the_bar(response):
    return re.search(r'id="holder".*?<bdi>(.*?)</bdi>', response.text, re.DOTALL)[1]


def test_a_fresh_opening_lowers_the_cover(tablet, game, sibling):
    post(tablet, game, "lift")
    tablet.post("/who/", {"child": sibling.pk})

    page = opened(tablet, game)

    assert "Pass it to Ada" in page.text
    assert cards_in(page) == []
    send(tablet, game, sum_of(2, 3, 9))
    assert not Attempt.objects.exists()
    assert sorted(cards_in(post(tablet, game, "lift"))) == ADAS_HAND


def test_a_poll_leaves_the_cover_lifted(tablet, game):
    post(tablet, game, "lift")

    polled = tablet.get(game.get_absolute_url(), headers={"HX-Request": "true"})

    assert sorted(cards_in(polled)) == ADAS_HAND


def test_opening_it_elsewhere_leaves_the_cover_lifted(tablet, game, sibling, other_child):
    game.seats.filter(number=2).update(occupant="child", child=other_child, device="")
    post(tablet, game, "lift")

    assert cards_in(opened(child_client(other_child), game)) != ADAS_HAND
    assert opened(Client(), game).status_code == 404

    game.refresh_from_db()
    assert game.uncovered_seat == 0


def hand_back(tablet, parent, children):
    give_password(parent)
    sign_in(tablet, parent.email)
    tablet.post("/hand-over/", {"child": [child.pk for child in children]})
    return tablet


def scan_a_new_code(tablet, parent, children):
    open_link(tablet, invitations.issue_tablet(parent))
    return tablet


def take_another_tablet(tablet, parent, children):
    return handed_over(parent, *children)


@pytest.mark.parametrize("change", [hand_back, scan_a_new_code, take_another_tablet])
def test_covers_and_the_guest_come_back(tablet, game, parent, child, sibling, change):
    post(tablet, game, "lift")
    device = change(tablet, parent, [child, sibling])
    device.post("/who/", {"child": sibling.pk})
    assert game.get_absolute_url() in device.get("/play/").text

    page = opened(device, game)

    assert (seats_in(page), cards_in(page)) == ("0 1 2", [])
    for move in sum_of(2, 3, 5), sum_of(1, 6, 7), {"type": "discard", "cards": ["wand"]}:
        post(device, game, "lift")
        send(device, game, move)
    assert game.version == 3
    assert [each.child for each in Attempt.objects.filter(outcome="right").order_by("pk")] == [
        child,
        sibling,
    ]


def test_a_child_who_was_not_handed_the_tablet_keeps_their_hand(tablet, game, parent, sibling):
    hand_back(tablet, parent, [sibling])

    assert seats_in(opened(tablet, game)) == "1 2"


def test_one_child_cannot_take_the_guest_from_an_open_page(threaded_site, tablet, game, sibling):
    with stream(threaded_site, tablet, "table", game.pk) as following:
        lines = following.iter_lines()
        next_message(lines)

        assert seats_in(opened(child_client(sibling), game)) == "1"
    assert seats_in(opened(tablet, game)) == "0 1 2"


def test_a_sibling_who_joins_on_a_second_family_tablet_takes_nobodys_seat(tablet, child, sibling):
    link = tablet.post("/tables/new/", {"seat": [child.pk, "guest", "open"]}).url
    second = child_client(child, sibling, playing=[sibling])
    second.post(link + "join/")

    assert [seats_in(opened(each, Game.objects.get())) for each in (second, tablet)] == ["2", "0 1"]


def test_a_signed_out_tablet_keeps_no_seat(tablet, game, other_child):
    tablet.post("/accounts/logout/")

    assert opened(tablet, game).status_code == 404
    assert opened(child_client(other_child), game).status_code == 404


def test_an_adults_guest_comes_back_with_them(parent):
    adult_client(parent).post("/tables/new/", {"seat": ["adult", "guest"]})

    assert seats_in(opened(adult_client(parent), Game.objects.get())) == "0 1"


def test_an_adult_who_joins_from_elsewhere_does_not_take_the_hosts_guest(tablet, parent):
    link = tablet.post("/tables/new/", {"seat": ["guest", "open"]}).url
    mum = adult_client(parent)
    mum.post(link + "join/")

    assert [seats_in(opened(each, Game.objects.get())) for each in (mum, tablet)] == ["1", "0"]


def test_the_bar_names_whoever_has_the_turn(tablet, game, sibling):
    tablet.post("/who/", {"child": sibling.pk})
    assert name_in_the_bar(opened(tablet, game)) == "Ada"

    post(tablet, game, "lift")
    send(tablet, game, sum_of(2, 3, 5))

    assert name_in_the_bar(opened(tablet, game)) == "Ben"


def test_a_gem_card_names_its_player(child, sibling):
    YoungerRules.objects.create(child=child, gems=True)
    game = about_to_land(HOME, [child_seat(child), child_seat(sibling)])

    assert "Home: a gem for Ada" in send(child_client(child, sibling), game, {"type": "draw"}).text


@pytest.fixture
def links(tablet, game, child):
    room = tablet.post("/tables/new/", {"seat": [child.pk, "open"]}).url
    return [room, game.get_absolute_url()]


def test_a_link_offers_sign_in_and_says_nothing_of_the_table(links):
    def page_at(link):
        reply = Client().get(link)
        words = re.sub(r"\w{64}", "", reply.text.replace(link, ""))  # The form token.
        return reply.status_code, words

    for link in links:
        made_up = re.sub(r"[0-9a-f-]{36}", str(uuid4()), link)
        assert page_at(link) == page_at(made_up)
        assert "I have a class code" in page_at(link)[1]


def test_a_grown_up_who_signs_in_there_is_taken_to_the_table(links, parent):
    give_password(parent)
    phone = Client()
    offered = re.search(r'href="(/accounts/login/\?next=[^"]+)"', phone.get(links[0]).text)[1]

    arrived = phone.post(offered, {"login": parent.email, "password": PASSWORD}, follow=True)

    assert links[0] + "join/" in arrived.text


def test_a_tablet_where_nobody_is_playing_yet_asks_who_is(other_child):
    tablet = child_client(other_child, playing=[])

    assert tablet.get(f"/games/{uuid4()}/").url == "/who/"
