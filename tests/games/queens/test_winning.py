import pytest

from games.queens.engine import apply
from games.queens.events import WinReason, Won
from games.queens.moves import Defend, Discard, Jester, King, Knight, Wake
from games.queens.queens import Queen
from games.queens.refusals import Refusal
from games.queens.state import Phase
from tests.games.queens.positions import after, play, position


@pytest.mark.parametrize(
    ("players", "held", "rules", "reason"),
    [
        (2, "rainbow starfish moon", {}, None),
        (2, "rainbow starfish moon rose", {}, WinReason.QUEENS),
        (3, "rainbow starfish moon", {}, None),
        (4, "rainbow starfish moon", {}, WinReason.QUEENS),
        (5, "rainbow starfish", {}, None),
        (5, "rainbow starfish moon", {}, WinReason.QUEENS),
        (3, "heart cat rose", {}, None),
        (3, "heart cat moon", {}, WinReason.POINTS),
        (4, "heart moon", {}, None),
        (4, "heart cat", {}, WinReason.POINTS),
        (2, "rainbow", {"goal_queens": 2}, WinReason.QUEENS),
        (2, "heart", {"goal_points": 25}, WinReason.POINTS),
        (2, "heart cat pancake", {"queens_only": True}, None),
    ],
)
def test_waking_cake_wins_only_when_it_reaches_the_goal(players, held, rules, reason):
    others = "\n".join(f"{seat}:" for seat in range(1, players))
    state = position(f"0: king | {held}\n{others}\nasleep: cake", **rules)
    state, events = play(state, King(0))
    assert [e for e in events if isinstance(e, Won)] == ([Won((0,), reason)] if reason else [])
    assert state.winners == ((0,) if reason else ())


def test_a_stolen_queen_can_win_and_then_nobody_moves():
    state = position("""
        0: knight 1 | cat pancake
        1: | heart
    """)
    state = after(state, Knight(Queen.HEART), Defend(False))
    assert (state.winners, state.phase, state.actor) == ((0,), Phase.OVER, None)
    assert apply(state, 0, Discard(("1",))) is Refusal.GAME_OVER


def test_a_player_can_win_out_of_turn_through_a_jester():
    state = position("""
        0: jester
        1: | cat pancake
        asleep: heart
        pile: 2
    """)
    assert after(state, Jester(), Wake(0)).winners == (1,)


def test_a_win_with_rose_needs_no_bonus():
    state = position("""
        0: king | heart cat moon
        1:
        asleep: rose
    """)
    assert after(state, King(0)).phase is Phase.OVER


def test_when_rose_is_the_last_to_wake_there_is_no_bonus_and_most_points_wins():
    state = position("""
        0: king | cake rainbow starfish
        1: | heart cat moon
        2: | dog ladybug peacock
        3: | pancake sunflower
    """, goal_queens=5, goal_points=50)  # fmt: skip
    _, events = play(state, King(0))
    assert events[-1] == Won((1,), WinReason.ALL_AWAKE)


def test_equal_points_go_to_most_queens():
    state = position("""
        0: king | cake rainbow moon sunflower
        1: | heart cat ladybug
        2: | dog pancake peacock starfish
    """, goal_queens=6)  # fmt: skip
    assert after(state, King(0)).winners == (2,)


def test_equal_points_and_queens_share_the_win():
    state = position("""
        0: king | cake rainbow heart
        1: | cat pancake ladybug starfish
        2: | dog moon peacock sunflower
    """)
    assert after(state, King(0)).winners == (1, 2)


def test_with_queens_only_points_do_not_decide_the_end_either():
    state = position("""
        0: king | cake rainbow starfish moon
        1: | heart cat pancake
        2: | dog ladybug peacock sunflower
    """, queens_only=True, goal_queens=6)  # fmt: skip
    assert after(state, King(0)).winners == (0,)
