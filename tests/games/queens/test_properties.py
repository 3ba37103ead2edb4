"""Whole games between bots, under seeded mixes of every house rule."""

from collections import Counter
from functools import cache
from itertools import combinations, islice
from random import Random
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.queens import moves
from games.queens.bots import BOT_NAMES
from games.queens.cards import deck
from games.queens.engine import apply, legal_moves, start
from games.queens.events import Event, TimeCalled, is_public
from games.queens.memory import remember
from games.queens.queens import Queen, queens_in_play
from games.queens.refusals import Refusal
from games.queens.replay import Snapshot, replay
from games.queens.rules import Rules, SeatRules
from games.queens.simulation import Step, play
from games.queens.state import Phase
from games.queens.view import seat_view
from lessons.maths.levels import RANGES, SUMS, Level
from lessons.maths.operations import Operation
from tests.games.queens.positions import codes, permute_hidden

SEEDS = range(40)
MOST_MOVES = 3000
SWITCHES = [f.name for f in msgspec.structs.fields(Rules) if f.type is bool]


def any_seat(chance):
    operation = chance.choice(list(Operation))
    if operation in SUMS:
        level = Level(operation, within=chance.choice(RANGES))
    else:
        level = Level(operation, tables=tuple(chance.sample(range(1, 13), 2)), up_to=12)
    return SeatRules((operation,), level.facts[-100:], chance.choice([-1.0, 0.0, 1.0]))


@cache
def game(seed):
    chance = Random(seed)
    rules = Rules(
        operations=tuple(chance.sample(list(Operation), chance.randint(1, 3))),
        goal_queens=chance.choice([None, None, 3, 12]),
        **{switch: chance.random() < 0.3 for switch in SWITCHES} | {"tailored": seed % 3 == 0},
    )
    bots = chance.choices(BOT_NAMES, k=2 + seed % 4)
    seats = [any_seat(chance) for _ in bots]
    return list(islice(play(rules, bots, chance.getrandbits(128), seats), MOST_MOVES))


@pytest.fixture(params=SEEDS)
def steps(request):
    return game(request.param)


def test_these_games_meet_every_kind_of_move_and_event():
    steps = [step for seed in SEEDS for step in game(seed)[1:]]
    assert {type(step.move) for step in steps} == set(get_args(moves.Move))
    seen = {type(event) for seed in SEEDS for step in game(seed) for event in step.events}
    assert seen == set(get_args(Event)) - {TimeCalled}


def test_games_end(steps):
    assert steps[-1].state.phase is Phase.OVER


def test_cards_and_queens_are_conserved(steps):
    rules = steps[0].state.rules
    cards = Counter(deck(gentle=rules.gentle))
    queens = sorted(queens_in_play(extra=rules.extra_queens))
    for state in (step.state for step in steps):
        out = sum(state.hands, state.discards)
        assert Counter(state.pile) + Counter(card.as_printed for card in out) == cards
        assert sorted(filter(None, sum(state.queens, state.places))) == queens
        assert not any({Queen.CAT, Queen.DOG} <= set(held) for held in state.queens)
        assert state.phase is not Phase.TURN or {len(hand) for hand in state.hands} == {5}


def test_stored_moves_replay_to_the_stored_state(steps):
    stored = msgspec.json.decode(msgspec.json.encode(steps), type=list[Step])
    assert stored == steps
    first = stored[0].state
    state, _ = start(first.rules, first.seats, first.seed)
    for step in stored[1:]:
        state, events = apply(state, step.seat, step.move)
        assert (state, events) == (step.state, step.events)


def test_events_alone_give_the_table_after_every_move(steps):
    assert list(replay(step.events for step in steps)) == [
        Snapshot(
            hands=state.hands,
            queens=state.queens,
            places=state.places,
            top_discard=seat_view(state, None).top_discard,
            pile_count=len(state.pile),
            turn=state.turn,
            winners=state.winners,
            peeks=state.peeks,
        )
        for state in (step.state for step in steps)
    ]


def test_what_bots_remember_is_true_and_was_public(steps):
    known = (None,) * len(steps[0].state.places)
    for step in steps:
        known = remember(known, filter(is_public, step.events))
        assert step.state.remembered == known
        assert all(k in (None, queen) for k, queen in zip(known, step.state.places, strict=True))


def test_a_view_is_the_same_when_hidden_cards_are_permuted(steps):
    chance = Random(0)
    for state in (step.state for step in steps[::5]):
        for seat in (None, *range(len(state.seats))):
            other = permute_hidden(state, seat, chance)
            assert other != state
            assert seat_view(other, seat) == seat_view(state, seat)


def test_legal_moves_are_exactly_those_that_apply_accepts(steps):
    for state in (step.state for step in steps[:-1:15]):
        seat = state.actor
        listed = legal_moves(seat_view(state, seat))
        hand = codes(sorted(state.hands[seat], key=lambda card: card.face))
        places = range(-1, len(state.places) + 1)
        tried = {
            *listed,
            *(moves.Jester(), moves.Defend(True), moves.Defend(False)),
            *(kind(place) for kind in (moves.King, moves.Wake) for place in places),
            *map(moves.Knight, Queen),
            *(moves.Potion(queen, place) for queen in Queen for place in places),
            *(moves.Discard(cards) for size in range(6) for cards in combinations(hand, size)),
        }
        assert {m for m in tried if not isinstance(apply(state, seat, m), Refusal)} == set(listed)


NUMBERS = st.integers(-2, 17) | st.integers()
WORDS = st.sampled_from(["add", "div", "=", "king", "7", "²", ""]) | st.text(max_size=3)
ANY_MOVE = st.one_of(
    st.builds(moves.King, NUMBERS),
    st.builds(moves.Wake, NUMBERS),
    st.builds(moves.Potion, st.sampled_from(Queen), NUMBERS),
    st.builds(moves.Discard, st.lists(WORDS, max_size=6).map(tuple)),
    st.builds(moves.PlayEquation, st.lists(NUMBERS | WORDS, max_size=9).map(tuple)),
)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(move=ANY_MOVE, seat=st.integers(-1, 3))
def test_any_other_move_that_decodes_is_refused_without_a_crash(move, seat):
    for state in (step.state for step in game(1)[:60]):
        if not isinstance(apply(state, seat, move), Refusal):
            assert seat == state.actor
            assert move in legal_moves(seat_view(state, seat))
