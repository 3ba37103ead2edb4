import pytest

from games.queens.engine import apply
from games.queens.events import Drew, Reshuffled
from games.queens.moves import Discard
from games.queens.refusals import Refusal
from tests.games.queens.positions import after, codes, play, position


def discard(cards):
    return Discard(tuple(cards.split()))


@pytest.mark.parametrize(
    ("hand", "cards", "rules"),
    [
        ("7", "7", {}),
        ("king", "king", {}),
        ("4 1 4", "4 4", {}),
        ("4 4 4", "4 4 4", {"sets": True}),
        ("4 4 4 4", "4 4 4 4", {"sets": True}),
        ("8 9 10", "10 8 9", {"runs": True}),
        ("1 2 3 4 5", "1 2 3 4 5", {"runs": True}),
    ],
)
def test_discarded_cards_are_replaced_and_the_turn_ends(hand, cards, rules):
    state = after(position(f"0: {hand}\n1:", **rules), discard(cards))
    assert codes(state.discards) == cards.split()
    assert (len(state.hands[0]), state.actor) == (5, 1)


@pytest.mark.parametrize(
    ("hand", "cards", "rules", "refusal"),
    [
        ("4", "", {}, Refusal.NO_CARDS),
        ("4", "4 4", {}, Refusal.CARD_NOT_HELD),
        ("4", "number", {}, Refusal.CARD_NOT_HELD),
        ("4 5", "4 5", {"runs": True}, Refusal.NOT_A_PAIR),
        ("king king", "king king", {}, Refusal.NOT_A_PAIR),
        ("4 4 4", "4 4 4", {"runs": True}, Refusal.SETS_OFF),
        ("4 5 6", "4 5 6", {"sets": True}, Refusal.RUNS_OFF),
        ("4 5 7", "4 5 7", {"runs": True}, Refusal.NOT_A_GROUP),
        ("4 4 5 5", "4 4 5 5", {"sets": True, "runs": True}, Refusal.NOT_A_GROUP),
        ("4 4 king", "4 4 king", {"sets": True}, Refusal.NOT_A_GROUP),
        # An equation must be built: it is never worked out from a set of cards.
        ("2 3 5", "2 3 5", {}, Refusal.NOT_A_GROUP),
    ],
)
def test_other_groups_are_refused(hand, cards, rules, refusal):
    assert apply(position(f"0: {hand}\n1:", **rules), 0, discard(cards)) is refusal


def test_play_goes_left_round_the_table():
    state = position("""
        0: 1
        1: 2
        2: 3
    """)
    assert after(state, discard("1"), discard("2"), discard("3")).actor == 0


def test_an_empty_pile_is_rebuilt_in_the_middle_of_a_refill():
    state = position("""
        0: 4 4 1 2 3
        1:
        pile: king
        discards: rest
    """)
    old_discards = state.discards
    state, events = play(state, discard("4 4"))
    assert [type(event) for event in events[1:4]] == [Drew, Reshuffled, Drew]
    assert codes(state.hands[0])[:4] == ["1", "2", "3", "king"]
    assert (len(state.hands[0]), len(state.pile), state.discards) == (5, 57, ())
    assert state.pile[:56] != old_discards
