"""Seeded whole games, over every deck, table size and rule for younger players."""

from itertools import islice

import msgspec
import pytest

from games.queens.bots import BOT_NAMES
from games.teaparty import events
from games.teaparty.board import GATE, PATH, Feature
from games.teaparty.bots import RIGHT_ANSWER_RATES
from games.teaparty.replay import Snapshot, replay
from games.teaparty.rules import Deck, Rules, SeatRules
from games.teaparty.simulation import play
from games.teaparty.state import State
from lessons.decks.cards import DeckCard
from lessons.decks.manners import NEIGHBOURHOODS

RULES = [Rules(), Rules(Deck.MANNERS), Rules(Deck.OWN, cards=(DeckCard("Sky?", ("Blue", "Red")),))]


@pytest.fixture(scope="module")
def games():
    def game(seed):
        players = range(2 + seed // 3 % 3)
        bots = [BOT_NAMES[(seed + seat) % len(BOT_NAMES)] for seat in players]
        seats = tuple(SeatRules((seed + n) % 5 == 0, (seed + n) % 7 == 0) for n in players)
        return list(islice(play(RULES[seed % 3], bots, seed, seats), 2000))

    return [game(seed) for seed in range(90)]


def told(game, kind):
    return [event for _, batch in game for event in batch if isinstance(event, kind)]


def test_every_game_ends_with_everybody_at_the_party_and_the_first_the_winner(games):
    for game in games:
        end = game[-1][0]
        assert end.over
        assert {player.place for player in end.players} == {GATE}
        assert end.winners == (told(game, events.Arrived)[0].seat,)


def test_no_neighbourhood_is_skipped(games):
    for game in games:
        for moved in told(game, events.Moved):
            assert Feature.RAINBOW not in [s.feature for s in PATH[moved.start + 1 : moved.end]]
        assert {player.charms for player in game[-1][0].players} == {NEIGHBOURHOODS}


def test_no_charm_is_given_twice(games):
    for game in games:
        charms = told(game, events.Charmed)
        assert len(charms) == len(set(charms))


def test_replay_of_the_stored_events_matches_every_move(games):
    for game in games:
        stored = msgspec.json.encode([batch for _, batch in game])
        assert list(replay(msgspec.json.decode(stored, type=list[list[events.Event]]))) == [
            Snapshot(s.players, s.turn, s.last_drawn, s.winners, s.over) for s, _ in game
        ]


def test_a_state_survives_storing(games):
    for state, _ in (step for game in games[:9] for step in game):
        assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state


def test_the_bots_are_those_of_sleeping_queens():
    assert set(RIGHT_ANSWER_RATES) == set(BOT_NAMES)
