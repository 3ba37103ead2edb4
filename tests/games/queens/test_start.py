from collections import Counter

import msgspec
import pytest

from games.queens.cards import deck
from games.queens.engine import next_dealer, start
from games.queens.queens import queens_in_play
from games.queens.rules import Rules, SeatRules
from tests.games.queens.positions import codes


def deal(players=2, seed=1, dealer=None, **rules):
    return start(Rules(**rules), (SeatRules(),) * players, seed, dealer)[0]


def test_the_deck_has_67_cards():
    powers = {"king": 8, "jester": 5, "knight": 4, "potion": 4, "wand": 3, "dragon": 3}
    assert Counter(codes(deck())) == powers | {str(number): 4 for number in range(1, 11)}


def test_each_king_has_his_own_portrait():
    assert [card.printed for card in deck() if card.code == "king"] == [1, 2, 3, 4, 5, 6, 7, 8]


def test_queens_are_worth_their_points():
    assert {queen.value: queen.points for queen in queens_in_play()} == {
        **dict.fromkeys(["cake", "rainbow", "rose", "starfish"], 5),
        **dict.fromkeys(["ladybug", "moon", "peacock", "sunflower"], 10),
        **dict.fromkeys(["cat", "dog", "pancake"], 15),
        "heart": 20,
    }


def test_extra_queens_add_four():
    extra = set(deal(extra_queens=True).places) - set(deal().places)
    points = {queen.value: queen.points for queen in extra}
    assert points == {"ice_cream": 5, "butterfly": 10, "strawberry": 10, "book": 15}


def test_a_gentle_game_has_no_attacks_or_defences():
    state = deal(gentle=True)
    cards = [*state.pile, *state.hands[0], *state.hands[1]]
    assert len(cards) == 53
    assert {card.kind for card in cards} == {"king", "jester", "number"}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_everyone_gets_five_cards_and_twelve_queens_sleep(players):
    state = deal(players)
    assert [len(hand) for hand in state.hands] == [5] * players
    assert len(state.pile) == 67 - 5 * players
    assert sorted(state.places) == sorted(queens_in_play())


def test_the_player_left_of_the_dealer_starts():
    assert [deal(3, dealer=dealer).actor for dealer in range(3)] == [1, 2, 0]


def test_the_first_dealer_is_random():
    assert {deal(4, seed).dealer for seed in range(40)} == {0, 1, 2, 3}


def test_the_deal_moves_left_with_each_rematch():
    assert [next_dealer(deal(3, dealer=dealer)) for dealer in range(3)] == [1, 2, 0]


def test_the_seed_decides_the_shuffle():
    assert deal(seed=1) == deal(seed=1)
    assert deal(seed=1).pile != deal(seed=2).pile
    assert deal(seed=1).places != deal(seed=2).places


@pytest.mark.parametrize("arguments", [{"players": 1}, {"players": 6}, {"dealer": 2}])
def test_an_impossible_table_is_an_error(arguments):
    with pytest.raises(ValueError, match=r"players|seat"):
        deal(**arguments)


@pytest.mark.parametrize(
    "rules",
    [
        {"operations": []},
        {"operations": ["add", "add"]},
        {"operations": ["power"]},
        {"goal_queens": 0},
        {"goal_queens": 13},
        {"goal_points": 0},
        {"goal_points": 126},
        {"goal_points": 30, "queens_only": True},
    ],
)
def test_impossible_rules_are_an_error(rules):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(rules, Rules)
