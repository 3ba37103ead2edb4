import re
from html import escape

import pytest
from msgspec.structs import replace

from games.tables import host_controls
from games.tables.new_game import bot_seat, child_seat
from games.tables.table import load_table
from games.teaparty.moves import Answer, CarryOn, Choose, Draw
from games.teaparty.rules import Deck
from lessons.decks.cards import DeckCard
from lessons.models import Attempt
from sleepingqueens.database import writing
from tests.cast import child_client
from tests.games.tables.staging import put, send, state_of
from tests.games.teaparty_table.staging import HOME, about_to_land


@pytest.fixture
def device(child):
    return child_client(child)


@pytest.fixture
def game(child, device):
    game = about_to_land(HOME, [child_seat(child), bot_seat("clever")])
    send(device, game, Draw())
    return game


@pytest.mark.parametrize("choice", [0, 1])
def test_a_choice_shows_the_reason_and_is_kept_apart_from_maths(game, device, child, choice):
    asking = state_of(game).asking

    page = send(device, game, Choose(asking.order.index(choice))).text

    assert escape(asking.card.reason) in page
    kept = child.card_answers.get()
    assert (kept.topic, kept.chosen, kept.right) == (
        "home",
        asking.card.choices[choice],
        not choice,
    )
    assert not Attempt.objects.exists()


def test_the_page_is_the_same_whichever_choice_is_right(game, device):
    def page():
        return device.get(game.get_absolute_url(), headers={"HX-Request": "true"}).text

    state, before = state_of(game), page()
    card, order = state.asking.card, state.asking.order
    turned = replace(card, choices=card.choices[::-1], reason="Another reason.")
    asking = replace(state.asking, card=turned, order=tuple(2 - index for index in order))
    put(game, replace(state, asking=asking))

    assert page() == before
    assert len(re.findall('id="choice-', before)) == 3


@pytest.mark.parametrize("move", [Answer(True), CarryOn(), Draw(), Choose(3), Choose(-1)])
def test_nothing_but_a_choice_gets_past_the_question(game, device, child, move):
    before = state_of(game)

    assert "data-refused" in send(device, game, move).text
    assert state_of(game) == before
    assert not child.card_answers.exists()


def test_only_the_first_choice_counts(game, device, child):
    order = state_of(game).asking.order
    for move in Choose(order.index(1)), Choose(order.index(0)):
        send(device, game, move)

    assert [each.right for each in child.card_answers.all()] == [False]


def test_a_stand_in_answers_and_nothing_is_recorded(child, sibling, device):
    game = about_to_land(HOME, [child_seat(child), child_seat(sibling)])
    send(device, game, Draw())

    with writing():
        table = load_table(game.pk, lock=True)
        host_controls.stand_in(table, table.seats[0])

    assert state_of(game).actor == 1
    assert not child.card_answers.exists()


def test_a_shared_device_needs_no_cover_and_another_does_not_see_the_card(child, sibling):
    game = about_to_land(HOME, [child_seat(child), child_seat(sibling)])

    shared = send(child_client(child, sibling), game, Draw()).text
    other = child_client(sibling).get(game.get_absolute_url()).text

    assert 'id="choice-1"' in shared
    assert 'id="lift"' not in shared
    assert 'id="choice-1"' not in other


def test_a_decks_text_stays_text(child, device):
    cards = (DeckCard("<b>100%(name)s</b>", ('"><i>', "{{ x }}"), "<u>why</u>"),)
    game = about_to_land(HOME, [child_seat(child), bot_seat("clever")], Deck.OWN, cards=cards)

    pages = send(device, game, Draw()).text + send(device, game, Choose(0)).text

    for text in cards[0].question, cards[0].answer, cards[0].reason:
        assert escape(text) in pages
        assert text not in pages
