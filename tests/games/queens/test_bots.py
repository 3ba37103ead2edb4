from random import Random

import pytest

from games.queens.bots import bot_move
from games.queens.moves import Defend, Discard, Jester, King, Knight, Potion
from games.queens.queens import Queen
from games.queens.rules import SeatRules
from games.queens.view import seat_view
from lessons.maths.operations import Operation
from tests.games.queens.positions import after, equation, position


def choices(state, bot="clever"):
    view = seat_view(state, state.actor)
    return {bot_move(bot, view, state.remembered, Random(seed)) for seed in range(80)}


@pytest.mark.parametrize(
    ("hand", "kind"),
    [
        ("jester potion knight king", King),
        ("jester potion knight", Knight),
        ("2 2 jester potion", Potion),
        ("2 3 5 jester", Jester),
    ],
)
def test_clever_prefers_king_then_knight_then_potion_then_jester(hand, kind):
    assert {type(move) for move in choices(position(f"0: {hand}\n1: | moon"))} == {kind}


def test_clever_aims_at_the_best_queen_of_the_leader():
    state = position("""
        0: knight
        1: | heart
        2: | cake pancake moon
    """)
    assert choices(state) == {Knight(Queen.PANCAKE)}


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("2 3 4 5 9", equation("2 + 3 + 4 = 9")),
        ("7 7 9 wand dragon", Discard(("7", "7"))),
        ("dragon wand knight potion 7", Discard(("7",))),
        ("dragon wand dragon wand knight", Discard(("knight",))),
        ("dragon wand dragon wand dragon", Discard(("wand",))),
    ],
)
def test_clever_discards_the_most_numbers_and_keeps_its_defences(hand, move):
    assert choices(position(f"0: {hand}\n1:")) == {move}


def test_clever_follows_its_seats_rules():
    seats = (SeatRules((Operation.MUL,)), SeatRules())
    state = position("0: 2 3 5 6 wand\n1:", seats, own_operations=True)
    assert choices(state) == {equation("2 x 3 = 6")}


@pytest.mark.parametrize(("card", "block"), [("dragon", True), ("wand", False)])
def test_clever_defends_whenever_it_can(card, block):
    state = after(position(f"0: knight\n1: {card} | moon"), Knight(Queen.MOON))
    assert choices(state) == {Defend(block)}


def test_clever_remembers_a_good_queen_that_went_back_to_sleep():
    state = position("""
        0: potion
        1: king | heart
        asleep: cake moon -
    """)
    assert choices(after(state, Potion(Queen.HEART, 2), Defend(False))) == {King(2)}


def test_clever_does_not_wake_a_dog_it_cannot_keep_twice():
    state = position("""
        0: king king | cat
        1: 1
        asleep: dog
    """)
    assert King(0) in choices(state)
    assert King(0) not in choices(after(state, King(0), Discard(("1",))))


def test_sleepy_and_random_sometimes_throw_a_king_away():
    state = position("0: king 1 5 7 9\n1:")
    assert Discard(("king",)) in choices(state, "sleepy") & choices(state, "random")
