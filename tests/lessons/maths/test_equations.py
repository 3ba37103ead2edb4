from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.maths.equations import Equation, EquationRules, Reason, Verdict, judge
from lessons.maths.operations import Operation
from lessons.maths.parsing import parse_equation
from lessons.wording import explain

ALL = tuple(Operation)
PLAIN = EquationRules(ALL)
ANYTHING = EquationRules(ALL, two_sided=True, mixed=True, joined=True)


def tapped(text):
    """Every word is one tap, so "5 6" is two cards side by side."""
    return Equation(tuple(token for word in text.split() for token in parse_equation(word).tokens))


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("2 + 3 + 4 = 9", PLAIN),
        ("1 + 2 + 3 + 4 = 10", PLAIN),
        ("5 = 8 − 3", PLAIN),
        ("9 − 3 − 2 = 4", PLAIN),
        ("2 × 2 × 2 = 8", PLAIN),
        ("8 ÷ 2 ÷ 2 = 2", PLAIN),
        ("12 × 12 = 144", PLAIN),
        ("2 + 5 = 3 + 4", ANYTHING),
        ("1 + 2 × 3 = 7", ANYTHING),
        ("1 ÷ 49 × 49 = 1", ANYTHING),
        ("3 − 5 + 4 = 2", ANYTHING),
        ("1 ÷ 2 = 3 ÷ 6", ANYTHING),
        ("7 × 8 = 5 6", ANYTHING),
    ],
)
def test_true_equations_may_be_played(text, rules):
    judgement = judge(tapped(text), rules)
    assert (judgement.verdict, judgement.reason) == (Verdict.TRUE, None)


@pytest.mark.parametrize(
    ("text", "reason", "left", "right"),
    [
        ("7 ÷ 2 = 3", Reason.SIDES_DIFFER, Fraction(7, 2), 3),
        ("3 − 8 = 5", Reason.SIDES_DIFFER, -5, 5),
        ("7 × 8 = 6 5", Reason.SIDES_DIFFER, 56, 65),
        ("2 + 3 = 5 = 6", Reason.SIDES_DIFFER, 5, 6),
        ("1 + 2 × 3 = 9", Reason.PRECEDENCE, 7, 9),
        ("4 ÷ 0 = 4", Reason.DIVIDED_BY_ZERO, None, None),
    ],
)
def test_false_equations_say_what_each_side_makes(text, reason, left, right):
    judgement = judge(tapped(text), ANYTHING)
    assert judgement.verdict is Verdict.FALSE
    assert (judgement.reason, judgement.left, judgement.right) == (reason, left, right)


@pytest.mark.parametrize(
    ("text", "rules", "reason"),
    [
        ("8 − 3 = 5", EquationRules((Operation.ADD,)), Reason.OPERATION_OFF),
        ("2 + 5 = 3 + 4", PLAIN, Reason.TWO_SIDED_OFF),
        ("2 × 3 + 1 = 7", PLAIN, Reason.MIXED_OFF),
        ("2 × 3 = 1 + 5", EquationRules(ALL, two_sided=True), Reason.MIXED_OFF),
        ("7 × 8 = 5 6", PLAIN, Reason.JOINED_OFF),
        ("5 = 5", ANYTHING, Reason.NO_OPERATION),
        ("2 = 2 = 2", ANYTHING, Reason.SEVERAL_EQUALS),
        ("2 + 3 = 5 = 5", ANYTHING, Reason.SEVERAL_EQUALS),
        ("10 2 ÷ 2 = 5 1", ANYTHING, Reason.CANNOT_JOIN),
        ("12 × 12 = 1 4 4", ANYTHING, Reason.CANNOT_JOIN),
        ("1 + 1 + 1 + 1 + 2 = 6", ANYTHING, Reason.TOO_MANY_CARDS),
        ("5 − 5 = 0", ANYTHING, Reason.ZERO_CARD),
    ],
)
def test_true_maths_in_a_form_that_is_off_is_never_called_wrong(text, rules, reason):
    judgement = judge(tapped(text), rules)
    assert (judgement.verdict, judgement.reason) == (Verdict.NOT_IN_RULES, reason)
    assert explain(judgement).startswith("That is true!")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", Reason.EMPTY),
        ("2 + 3", Reason.NO_EQUALS),
        ("2 + 3 =", Reason.MISSING_NUMBER),
        ("+ 3 = 3", Reason.MISSING_NUMBER),
        ("2 + + 3 = 5", Reason.MISSING_NUMBER),
        ("3 4 = 7", Reason.MISSING_SIGN),
        ("2 ^ 3 = 8", Reason.UNKNOWN_SYMBOL),
        pytest.param("9" * 5000 + " = 1", Reason.TOO_LONG, id="huge number"),
        pytest.param("1 + " * 5000 + "1 = 1", Reason.TOO_LONG, id="huge sum"),
    ],
)
def test_unfinished_equations_are_unreadable(text, reason):
    judgement = judge(tapped(text), PLAIN)
    assert (judgement.verdict, judgement.reason) == (Verdict.UNREADABLE, reason)


def test_an_equation_knows_its_cards_text_and_operations():
    equation = Equation((7, "mul", 8, "add", 1, "mul", 1, "=", 5, 7))
    assert equation.cards == (7, 8, 1, 1, 5, 7)
    assert equation.text == "7 × 8 + 1 × 1 = 57"
    assert equation.operations == (Operation.MUL, Operation.ADD)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.integers() | st.sampled_from([0, 1, 2, "=", *ALL]) | st.text(max_size=2)))
def test_any_tokens_get_a_judgement_and_words(tokens):
    equation = Equation(tuple(tokens))
    assert explain(judge(equation, ANYTHING))
    assert set(equation.text) <= set("0123456789 +−×÷=?")
