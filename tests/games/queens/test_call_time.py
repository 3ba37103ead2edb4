from collections import Counter
from itertools import islice
from random import Random

import pytest

from games.queens.bots import bot_move
from games.queens.engine import apply, call_time
from games.queens.events import TimeCalled, TurnBegan, WinReason, Won
from games.queens.moves import Defend, Discard, Jester, King, Knight, Wake
from games.queens.queens import Queen
from games.queens.refusals import Refusal
from games.queens.replay import replay
from games.queens.rules import Rules
from games.queens.simulation import play as play_bots
from games.queens.view import seat_view
from tests.games.queens.positions import after, play, position


def called(state):
    return call_time(state)[0]


@pytest.mark.parametrize("seed", range(24))
def test_everybody_has_the_same_number_of_turns_and_the_replay_agrees(seed):
    players = 2 + seed % 4
    rules = Rules(goal_queens=12, queens_only=True, tailored=True)
    steps = list(islice(play_bots(rules, ["clever"] * players, seed), 1 + seed))
    state, events = call_time(steps[-1].state)
    assert events == (TimeCalled(at_once=False),)
    assert seat_view(state, None).last_round
    batches = [*(step.events for step in steps), events]
    while (seat := state.actor) is not None:
        move = bot_move("clever", seat_view(state, seat), state.remembered, Random(0))
        state, events = apply(state, seat, move)
        batches.append(events)

    turns = Counter(e.seat for batch in batches for e in batch if isinstance(e, TurnBegan))
    assert list(turns.values()) == [turns[0]] * players
    assert events[-1] == Won(state.winners, WinReason.TIME)
    snapshots = replay(batches)
    assert [s.last_round for s in snapshots].index(True) == len(steps)
    assert (snapshots[-1].winners, snapshots[-1].hands) == (state.winners, state.hands)


def test_the_last_turn_is_played_to_its_end_and_counts():
    state = called(position("0: 1 | moon\n1: jester\npile: 4 1\nasleep: heart"))
    state = after(state, Discard(("1",)), Jester())
    assert state.winners == ()
    assert after(state, Wake(0)).winners == (1,)


def test_reaching_the_goal_in_the_last_round_is_an_ordinary_win():
    state = called(position("0: king | heart cat moon\n1:\nasleep: cake"))
    assert play(state, King(0))[1][-1] == Won((0,), WinReason.POINTS)


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [("heart", "cake moon", (0,)), ("moon", "cake rainbow", (1,)), ("", "", (0, 1))],
)
def test_most_points_wins_then_most_queens_then_it_is_shared(first, second, winners):
    _, events = call_time(position(f"0: | {first}\n1: | {second}"), at_once=True)
    assert events == (TimeCalled(at_once=True), Won(winners, WinReason.TIME))


def test_ending_at_once_leaves_an_attacked_queen_with_her_owner():
    state = after(called(position("0: knight\n1: | moon")), Knight(Queen.MOON))
    state, _ = call_time(state, at_once=True)
    assert (state.winners, state.attack) == ((1,), None)
    assert apply(state, 1, Defend(False)) is Refusal.GAME_OVER


def test_calling_time_again_changes_nothing():
    state = called(position("0:\n1:"))
    assert call_time(state) == (state, ())
    over, _ = call_time(state, at_once=True)
    assert call_time(over, at_once=True) == (over, ())
