from collections import Counter

import pytest

from games.teaparty import engine
from games.teaparty.board import GATE, PATH, SLOPES, Colour, Feature
from games.teaparty.rules import Deck, Rules, SeatRules
from lessons.decks.manners import Topic


def test_the_board_has_its_spaces():
    counts = Counter(space.feature for space in PATH)
    kinds = (Feature.RAINBOW, Feature.TEACUP, Feature.FAIRY, Feature.MUD, Feature.SLOPE)
    assert [counts[kind] for kind in kinds] == [8, 9, 8, 4, 4]
    assert PATH[1].neighbourhood is Topic.HOME
    assert (PATH[GATE].feature, PATH[GATE].colour) == (Feature.GATE, None)


def test_every_slope_leads_back():
    assert set(SLOPES) == {n for n, space in enumerate(PATH) if space.feature is Feature.SLOPE}
    assert all(0 < foot < top for top, foot in SLOPES.items())


def test_the_invitations_hold_eight_fairy_cards():
    state, _ = engine.start(Rules(), (SeatRules(),) * 2, 0)
    assert Counter(state.pile) == dict.fromkeys(Colour, 14) | {"fairy": 8}


def test_players_draw_different_colours_and_green_goes_first():
    starters = set()
    for seed in range(20):
        state, _ = engine.start(Rules(), (SeatRules(),) * 4, seed)
        assert [state.players[seat].colour for seat in state.order] == list(Colour)
        assert state.players[state.actor].colour is Colour.GREEN
        starters.add(state.actor)
    assert starters == {0, 1, 2, 3}


@pytest.mark.parametrize("players", [1, 5])
def test_a_game_takes_two_to_four(players):
    with pytest.raises(ValueError, match="2 to 4"):
        engine.start(Rules(), (SeatRules(),) * players, 0)


def test_an_own_deck_needs_cards():
    with pytest.raises(ValueError, match="cards"):
        Rules(Deck.OWN)
