"""Peeking by lantern light, and who may know of it."""

from random import Random

import pytest

from games.queens.bots import bot_move
from games.queens.engine import apply
from games.queens.events import Peeked, is_public
from games.queens.moves import Discard, King, Peek
from games.queens.queens import Queen
from games.queens.refusals import Refusal
from games.queens.rules import PRESETS
from games.queens.simulation import simulate
from games.queens.view import seat_view
from tests.games.queens.positions import permute_hidden, position


def peeked(place=0, **rules):
    state = position("0: king 2 9\n1: king 1 7\nasleep: heart cake", lantern=True, **rules)
    return apply(state, 0, Peek(place))


def test_a_peek_shows_one_queen_to_one_seat_and_keeps_the_turn():
    state, events = peeked()

    assert events == (Peeked(0, 0, Queen.HEART),)
    assert not is_public(events[0])
    assert [seat_view(state, seat).peeked[0] for seat in (0, 1, None)] == [Queen.HEART, None, None]
    assert (state.actor, any(state.remembered)) == (0, False)


@pytest.mark.parametrize("open_hands", [False, True])
def test_another_seats_bot_plays_the_same_whoever_was_seen(open_hands):
    state, _ = apply(peeked(open_hands=open_hands)[0], 0, Discard(("2",)))

    for seed in range(20):
        views = [seat_view(each, 1) for each in (state, permute_hidden(state, 1, Random(seed)))]
        assert (
            len({bot_move("clever", view, state.remembered, Random(seed)) for view in views}) == 1
        )


def test_a_bot_wakes_the_good_queen_that_it_saw_and_leaves_the_poor_one():
    for place, wakes_her in (0, True), (1, False):
        state, _ = peeked(place)
        moves = {
            bot_move("clever", seat_view(state, 0), state.remembered, Random(n)) for n in range(30)
        }
        assert (moves == {King(place)}) if wakes_her else (King(place) not in moves)


def test_she_stays_face_up_only_while_she_sleeps_there():
    state, _ = apply(peeked()[0], 0, Discard(("2",)))
    assert seat_view(state, 0).peeked[0] is Queen.HEART

    state, _ = apply(state, 1, King(0))

    assert state.peeks == ()


def test_peeks_that_are_refused():
    state, _ = peeked()
    later = apply(apply(state, 0, Discard(("2",)))[0], 1, King(1))[0]

    assert apply(state, 0, Peek(1)) is Refusal.ONE_PEEK_A_TURN
    assert apply(state, 1, Peek(1)) is Refusal.NOT_YOUR_TURN
    assert apply(later, 0, Peek(0)) is Refusal.SEEN_ALREADY
    assert {apply(later, 0, Peek(place)) for place in (-1, 1, 99)} == {Refusal.NO_QUEEN_THERE}
    assert apply(position("0: 2\n1: 3"), 0, Peek(0)) is Refusal.NO_LANTERN


def test_the_lantern_brings_over_three_times_the_questions():
    lantern, practice = (
        simulate(PRESETS[key], ["clever"] * 2, 40, 0) for key in ("lantern", "practice")
    )

    assert lantern.questions_per_player > 3 * practice.questions_per_player
