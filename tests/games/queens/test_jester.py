import pytest
from msgspec.structs import replace

from games.queens.cards import Card, Kind
from games.queens.events import JesterTurned, Reshuffled, is_public
from games.queens.moves import Jester, Wake
from games.queens.state import Phase
from tests.games.queens.positions import after, codes, play, position


def table(top):
    return position(f"""
        0:
        1: jester 6 7 8 9
        2:
        asleep: heart rose
        pile: {top} wand
        turn: 1
    """)


@pytest.mark.parametrize("power", ["king", "jester", "knight", "potion", "wand", "dragon"])
def test_a_power_card_joins_the_hand_and_the_player_acts_again(power):
    state, events = play(table(power), Jester())
    assert codes(state.hands[1]) == ["6", "7", "8", "9", power]
    assert (state.phase, state.actor) == (Phase.TURN, 1)
    assert events[-1] == JesterTurned(1, state.hands[1][-1], None)
    assert is_public(events[-1])


@pytest.mark.parametrize(("number", "seat"), [(1, 1), (2, 2), (3, 0), (4, 1), (9, 0), (10, 1)])
def test_a_number_counts_left_from_the_player_to_who_wakes_a_queen(number, seat):
    state = after(table(number), Jester())
    assert (state.phase, state.actor) == (Phase.WAKE, seat)
    assert codes(state.discards) == ["jester", str(number)]
    state = after(state, Wake(0))
    assert state.queens[seat] == ("heart",)
    assert (state.hands[1][-1].code, state.actor) == ("wand", 2)


def test_the_count_is_the_printed_number_not_the_face():
    state = table(2)
    state = replace(state, pile=(*state.pile[:-1], Card(Kind.NUMBER, printed=2, face=63)))
    assert after(state, Jester()).actor == 2


def test_rose_woken_by_a_jester_gives_her_bonus_to_whoever_woke_her():
    state = after(table(3), Jester(), Wake(1), Wake(0))
    assert (state.queens[0], state.actor) == (("rose", "heart"), 2)


def test_an_empty_pile_is_rebuilt_under_a_jester():
    state = position("""
        0: jester
        1:
        discards: rest
    """)
    state, events = play(state, Jester())
    assert events[1] == Reshuffled(58)
    assert isinstance(events[2], JesterTurned)
    assert len(state.pile) == 57
