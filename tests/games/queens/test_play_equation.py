import pytest

from games.queens.engine import apply
from games.queens.refusals import Refusal
from games.queens.rules import SeatRules
from lessons.maths.operations import Operation
from tests.games.queens.positions import after, codes, equation, play, position

ADD, SUB, MUL, DIV = Operation


def test_an_equation_is_shown_as_built_and_its_cards_are_replaced():
    state = position("""
        0: 2 king 3 5 5
        1:
        pile: 7 8 9
    """)
    state, events = play(state, equation("5 = 3 + 2"))
    assert events[0].equation.text == "5 = 3 + 2"
    assert codes(state.discards) == ["5", "3", "2"]
    assert codes(state.hands[0]) == ["king", "5", "7", "8", "9"]
    assert state.actor == 1


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("2 + 3 = 6", Refusal.EQUATION_FALSE),
        ("2 x 3 = 6", Refusal.EQUATION_NOT_IN_RULES),
        ("2 + 3 =", Refusal.EQUATION_UNREADABLE),
        ("3 + 3 = 6", Refusal.CARD_NOT_HELD),
        ("1 + 1 = 6", Refusal.CARD_NOT_HELD),
    ],
)
def test_a_refused_equation_costs_neither_the_cards_nor_the_turn(text, refusal):
    state = position("""
        0: 2 3 5 6 king
        1:
    """)
    assert apply(state, 0, equation(text)) is refusal
    assert apply(state, 1, equation(text)) is Refusal.NOT_YOUR_TURN
    assert after(state, equation("2 + 3 = 5")).actor == 1


@pytest.mark.parametrize(
    ("rule", "hand", "text"),
    [
        ("two_sided", [2, 5, 3, 4], "2 + 5 = 3 + 4"),
        ("mixed", [2, 3, 1, 7], "2 x 3 + 1 = 7"),
        ("joined", [7, 8, 5, 6], "7 x 8 = 56"),
    ],
)
def test_a_house_rule_allows_its_form(rule, hand, text):
    table = f"0: {' '.join(map(str, hand))}\n1:"
    move = equation(text, hand)
    assert apply(position(table, operations=(ADD, MUL)), 0, move) is Refusal.EQUATION_NOT_IN_RULES
    state = after(position(table, operations=(ADD, MUL), **{rule: True}), move)
    assert [card.face for card in state.discards] == hand


def test_seats_use_their_own_operations_only_when_the_table_says_so():
    table = """
        0: 2 3 6
        1: 2 3 6
    """
    seats = (SeatRules((MUL,)), SeatRules((DIV,)))
    times, divide = equation("2 x 3 = 6"), equation("6 / 3 = 2")
    assert apply(position(table, seats), 0, times) is Refusal.EQUATION_NOT_IN_RULES
    state = after(position(table, seats, own_operations=True), times)
    assert apply(state, 1, times) is Refusal.EQUATION_NOT_IN_RULES
    assert after(state, divide).actor == 0
