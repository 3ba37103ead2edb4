import pytest

from games.queens.engine import apply
from games.queens.events import WentBack
from games.queens.moves import Defend, Discard, Jester, King, Potion, Wake
from games.queens.queens import Queen
from games.queens.refusals import Refusal
from games.queens.state import Phase
from tests.games.queens.positions import after, codes, play, position


def test_a_king_wakes_the_chosen_queen_and_the_hand_is_refilled_at_its_end():
    state = position("""
        0: king 1 2 3 4
        1:
        asleep: cake moon
        pile: wand
    """)
    state = after(state, King(1))
    assert state.queens == (("moon",), ())
    assert state.places[:2] == ("cake", None)
    assert codes(state.hands[0]) == ["1", "2", "3", "4", "wand"]
    assert codes(state.discards) == ["king"]
    assert state.actor == 1


@pytest.mark.parametrize("place", [0, -2, 12, 10**30])
def test_a_king_needs_a_sleeping_queen(place):
    state = position("""
        0: king
        1: | moon
        asleep: -
    """)
    assert apply(state, 0, King(place)) is Refusal.NO_QUEEN_THERE


def test_nobody_wakes_a_queen_without_a_king_or_out_of_turn():
    state = position("""
        0: 1 2 3 4 5
        1: king
    """)
    assert apply(state, 0, King(0)) is Refusal.CARD_NOT_HELD
    assert apply(state, 0, Wake(0)) is Refusal.NO_WAKE_OWED
    assert apply(state, 1, King(0)) is Refusal.NOT_YOUR_TURN


def test_rose_wakes_one_more_queen_before_anything_else():
    state = position("""
        0: king jester
        1:
        asleep: rose heart
    """)
    state = after(state, King(0))
    assert (state.phase, state.actor, len(state.hands[0])) == (Phase.WAKE, 0, 4)
    assert apply(state, 0, Jester()) is Refusal.MUST_WAKE
    assert apply(state, 0, Wake(0)) is Refusal.NO_QUEEN_THERE
    state = after(state, Wake(1))
    assert state.queens[0] == ("rose", "heart")
    assert (state.phase, state.actor) == (Phase.TURN, 1)


def test_rose_gives_her_bonus_again_after_a_potion():
    state = position("""
        0: potion king
        1: 1 | rose
        asleep: - heart
    """)
    state = after(state, Potion(Queen.ROSE, 0), Defend(False), Discard(("1",)), King(0), Wake(1))
    assert state.queens == (("rose", "heart"), ())


@pytest.mark.parametrize(("held", "woken"), [("cat", "dog"), ("dog", "cat")])
def test_the_second_of_cat_and_dog_is_shown_and_goes_back(held, woken):
    state = position(f"""
        0: king | {held}
        1:
        asleep: {woken}
    """)
    state, events = play(state, King(0))
    assert WentBack(0, 0, Queen(woken)) in events
    assert (state.queens[0], state.places[0], state.remembered[0]) == ((held,), woken, woken)
    assert (codes(state.discards), state.actor) == (["king"], 1)


def test_roses_bonus_is_spent_on_a_dog_that_goes_back():
    state = position("""
        0: king | cat
        1:
        asleep: rose dog
    """)
    state = after(state, King(0), Wake(1))
    assert (state.queens[0], state.places[1], state.actor) == (("cat", "rose"), "dog", 1)


def test_different_players_may_hold_cat_and_dog():
    state = position("""
        0: king
        1: | cat
        asleep: dog
    """)
    assert after(state, King(0)).queens == (("dog",), ("cat",))
