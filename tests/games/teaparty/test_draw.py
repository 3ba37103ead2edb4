import pytest

from games.teaparty import engine
from games.teaparty.board import GATE, SLOPES, Colour
from games.teaparty.events import Reshuffled
from games.teaparty.moves import Answer, Draw, Refusal
from lessons.decks.manners import Topic
from tests.games.teaparty.positions import landing_on, play, position


def test_a_colour_card_moves_to_the_next_space_of_its_colour_and_pawns_share_it():
    state = play(position(1, "blue", others=(4,)), Draw())
    assert [player.place for player in state.players] == [4, 4]
    assert state.actor == 1


@pytest.mark.parametrize("colour", Colour)
def test_a_rainbow_space_matches_every_colour(colour):
    state = play(position(8, colour), Draw())
    assert (state.players[0].place, state.asking.topic) == (9, Topic.SCHOOL)


def test_an_empty_deck_is_reshuffled():
    state, events = engine.apply(position(1), 0, Draw())
    assert (events[0], len(state.pile)) == (Reshuffled(), 63)


def test_a_colour_card_to_a_fairy_space_gives_a_charm_and_ends_the_turn():
    state = landing_on(5)
    assert (state.players[0].fairies, state.actor) == (1, 1)


def test_a_flight_gives_no_fairy_charm():
    state = play(position(1, "fairy"), Draw())
    assert (state.players[0].place, state.players[0].fairies, state.actor) == (5, 0, 1)


def test_a_neighbourhood_on_a_flight_asks_and_gives_its_charm():
    state = play(position(5, "fairy"), Draw())
    assert (state.players[0].place, state.asking.topic) == (9, Topic.SCHOOL)
    state = play(state, Answer(True))
    assert (state.players[0].place, state.actor) == (13, 1)
    assert Topic.SCHOOL in state.players[0].charms


def test_a_miss_ends_the_flight_for_good():
    state = play(position(5, "fairy blue", others=(1,)), Draw(), Answer(False), Draw())
    state = play(state, Answer(True))
    assert (state.players[0].place, state.actor, state.asking) == (9, 0, None)


def test_with_no_fairy_space_ahead_the_pawn_stays_and_takes_a_charm():
    state = play(position(62, "fairy"), Draw())
    assert (state.players[0].place, state.players[0].fairies, state.actor) == (62, 1, 1)


@pytest.mark.parametrize(("top", "foot"), SLOPES.items())
def test_a_slope_slides_to_its_foot_and_ends_the_turn(top, foot):
    state = landing_on(top)
    assert (state.players[0].place, state.asking, state.actor) == (foot, None, 1)


def test_the_first_at_the_gate_wins_and_the_others_play_on():
    state = play(position(GATE - 1, "pink blue", others=(1,)), Draw())
    assert (state.players[0].has_key, state.winners, state.actor) == (True, (0,), 1)
    assert play(state, Draw()).actor == 1


def test_the_game_ends_when_all_have_arrived():
    state = play(position(GATE - 1, "pink blue", others=(GATE - 1,)), Draw(), Draw())
    assert (state.actor, state.winners, state.arrived) == (None, (0,), (0, 1))
    assert engine.apply(state, 1, Draw()) is Refusal.GAME_OVER


def test_nobody_draws_out_of_turn_or_past_a_question():
    assert engine.apply(position(), 1, Draw()) is Refusal.NOT_YOUR_TURN
    assert engine.apply(landing_on(1), 0, Draw()) is Refusal.QUESTION_FIRST
