import re

import pytest

from games.models import Game
from games.queens.moves import Defend, Discard, Knight, PlayEquation
from games.queens.queens import Queen
from lessons.models import Attempt
from tests.cast import child_client
from tests.games.queens.positions import position
from tests.games.tables.staging import answer, post, put, send, state_of


@pytest.fixture
def device(child, sibling):
    return child_client(child, sibling, playing=[child])


@pytest.fixture
def deal(device, child, sibling):
    def deal_position(text, **rules):
        device.post("/tables/new/", {"seat": [child.pk, sibling.pk, "guest"]})
        return put(Game.objects.get(), position(text, **rules))

    return deal_position


def cards_in(response):
    return re.findall(r'data-card="(\w+)"', response.text)


def sum_of(first, second, total):
    return PlayEquation((first, "add", second, "=", total))


HANDS = "0: 2 3 5 9 knight\n1: 1 4 6 7 dragon | moon\n2: 8 8 10 10 wand"


def test_a_hand_is_sent_only_once_its_cover_is_lifted(device, deal):
    game = deal(HANDS)
    assert cards_in(device.get(game.get_absolute_url())) == []

    assert set(cards_in(post(device, game, "lift"))) == {"2", "3", "5", "9", "knight"}
    passed = send(device, game, sum_of(2, 3, 5))

    assert "Pass it to Ben" in passed.text
    assert cards_in(passed) == cards_in(device.get(game.get_absolute_url())) == []
    assert set(cards_in(post(device, game, "lift"))) == {"1", "4", "6", "7", "dragon"}


def test_a_defence_waits_behind_a_cover_too(device, deal):
    game = deal(HANDS)
    post(device, game, "lift")

    attack = send(device, game, Knight(Queen.MOON))

    assert "Pass it to Ben" in attack.text
    assert cards_in(attack) == []
    assert 'id="block"' not in attack.text
    send(device, game, Defend(False))
    assert game.version == int(attack.context["version"])
    assert 'id="block"' in post(device, game, "lift").text


def test_each_attempt_is_credited_to_the_child_whose_hand_it_is(device, deal, child, sibling):
    game = deal("0: 2 3 5 9 9\n1: 1 4 6 7 dragon\n2: 2 8 10 10 wand")
    turns = [[(2, 3, 9), (2, 3, 5)], [(1, 4, 6), (1, 6, 7)], [(2, 8, 10)]]

    for tries in turns:
        post(device, game, "lift")
        for numbers in tries:
            send(device, game, sum_of(*numbers))

    assert state_of(game).actor == 0
    assert [(each.child, each.text) for each in Attempt.objects.order_by("pk")] == [
        (child, "2 + 3 = 9"),
        (child, "2 + 3 = 5"),
        (sibling, "1 + 4 = 6"),
        (sibling, "1 + 6 = 7"),
    ]


def test_a_turns_question_is_credited_to_the_child_whose_turn_it_is(device, deal, child, sibling):
    game = deal(HANDS, questions=1)

    for seat, card in enumerate(["9", "4", "8"]):
        post(device, game, "lift")
        send(device, game, Discard((card,)))
        answer(device, game, seat=seat)

    assert state_of(game).actor == 0
    answered = Attempt.objects.filter(outcome="right").order_by("pk")
    assert [each.child for each in answered] == [child, sibling]


def test_open_hands_need_no_cover(device, deal):
    page = device.get(deal(HANDS, open_hands=True).get_absolute_url())

    assert 'id="lift"' not in page.text
    assert "knight" in cards_in(page)
