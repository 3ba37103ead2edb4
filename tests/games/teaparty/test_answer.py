from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from games.teaparty import engine
from games.teaparty.moves import Answer, CarryOn, Choose, Draw, PlayerMove, Refusal
from games.teaparty.piles import next_question
from games.teaparty.rules import Deck
from lessons.decks.cards import DeckCard
from lessons.decks.manners import Topic
from tests.games.teaparty.positions import landing_on, play, position

HOME, TEACUP, MUD = 1, 3, 11


def test_a_right_answer_takes_the_charm_and_another_draw():
    state = play(landing_on(HOME), Answer(True))
    assert (state.players[0].charms, state.actor, state.asking) == ((Topic.HOME,), 0, None)


def test_a_miss_stays_for_another_question_next_turn():
    asked = landing_on(HOME, "blue", deck=Deck.MANNERS, others=(1,))
    state = play(asked, Answer(False))
    assert (state.players[0].charms, state.actor) == ((), 1)
    state = play(state, Draw())
    assert (state.actor, state.players[0].place, state.asking.topic) == (0, HOME, Topic.HOME)
    assert state.asking.card != asked.asking.card


def test_a_neighbourhood_passed_again_asks_again_and_gives_no_second_charm():
    state = position(8, "pink")
    slid = replace(state.players[0], charms=(Topic.HOME, Topic.SCHOOL))
    state = play(replace(state, players=(slid, state.players[1])), Draw(), Answer(True))
    assert state.players[0].charms == (Topic.HOME, Topic.SCHOOL)


@pytest.mark.parametrize("right", [True, False])
def test_a_teacup_gives_a_charm_for_a_right_answer_and_ends_the_turn(right):
    asked = landing_on(TEACUP)
    state = play(asked, Answer(right))
    assert (asked.asking.topic, state.players[0].teacups, state.actor) == ("tea_party", right, 1)


@pytest.mark.parametrize("right", [True, False])
def test_muddy_shoes_end_the_turn_and_hold_nobody(right):
    asked = landing_on(MUD, "blue", others=(1,))
    state = play(asked, Answer(right), Draw())
    assert (asked.asking.topic, state.actor, state.asking) == (Topic.FAUX_PAS, 0, None)


@pytest.mark.parametrize("choice", [0, 1, 2])
def test_a_choice_is_final_and_counts_once_the_player_carries_on(choice):
    state = landing_on(HOME, deck=Deck.MANNERS)
    state = play(state, Choose(state.asking.order.index(choice)))
    assert engine.apply(state, 0, Choose(0)) is Refusal.ALREADY_ANSWERED
    assert len(play(state, CarryOn()).players[0].charms) == (choice == 0)


@pytest.mark.parametrize("move", [Choose(-1), Choose(3), CarryOn()])
def test_a_question_cannot_be_dodged(move):
    for deck in (Deck.MANNERS, Deck.MATHS):
        assert isinstance(engine.apply(landing_on(HOME, deck=deck), 0, move), Refusal)


def test_a_verdict_is_not_a_players_move():
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(msgspec.json.encode(Answer(True)), type=PlayerMove)


def test_the_right_choice_is_shuffled_evenly():
    state = position(deck=Deck.MANNERS)
    orders = (next_question(replace(state, seed=n), Topic.HOME).order for n in range(600))
    places = Counter(order.index(0) for order in orders)
    assert all(160 < places[place] < 240 for place in range(3))


def test_a_used_card_goes_to_the_back():
    state = position(deck=Deck.MANNERS)
    cards = [next_question(replace(state, asked={"home": n}), Topic.HOME).card for n in range(36)]
    assert len(set(cards)) == 35
    assert cards[35] == cards[0]


def test_an_own_deck_is_one_pile_for_every_space():
    own = (DeckCard("One?", ("1", "2")), DeckCard("Two?", ("2", "1")))
    first = landing_on(HOME, "pink", deck=Deck.OWN, own=own)
    second = play(first, Answer(True), Draw())
    assert {first.asking.card, second.asking.card} == set(own)


@pytest.mark.parametrize("right", [True, False])
def test_a_younger_player_gets_one_teacup_for_landing_and_still_sees_the_question(right):
    state = landing_on(TEACUP, deck=Deck.MANNERS, free_teacups=True)
    assert (state.players[0].teacups, state.asking.card is None) == (1, False)
    assert play(state, Answer(right)).players[0].teacups == 1


def test_a_younger_player_earns_a_charm_by_confirming_a_rule_of_their_own():
    state = landing_on(HOME, deck=Deck.MANNERS, gems=True)
    assert (state.asking.gem, state.asking.card) == (True, None)
    assert play(state, CarryOn()).players[0].charms == (Topic.HOME,)


def test_with_the_maths_deck_a_younger_player_answers_and_always_earns_the_charm():
    state = landing_on(HOME, gems=True)
    assert engine.apply(state, 0, CarryOn()) is Refusal.QUESTION_FIRST
    assert play(state, Answer(False)).players[0].charms == (Topic.HOME,)
