from games.teaparty import engine
from games.teaparty.board import GATE
from games.teaparty.moves import Draw
from tests.games.teaparty.positions import play, position


def test_time_lets_the_round_finish():
    state, _ = engine.call_time(position(1, "green blue", others=(1,)), at_once=False)
    assert engine.call_time(state, at_once=False) == (state, ())
    state = play(state, Draw())
    assert state.actor == 1
    state = play(state, Draw())
    assert (state.actor, state.winners) == (None, (1,))


def test_time_at_once_gives_the_game_to_those_furthest_on():
    state, _ = engine.call_time(position(20, others=(4, 20)), at_once=True)
    assert (state.actor, state.winners) == (None, (0, 2))
    assert engine.call_time(state, at_once=True) == (state, ())


def test_time_does_not_change_a_winner():
    state, _ = engine.call_time(play(position(GATE - 1, "pink"), Draw()), at_once=True)
    assert (state.actor, state.winners) == (None, (0,))
