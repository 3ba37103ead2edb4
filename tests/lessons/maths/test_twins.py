from random import Random

import pytest

from lessons.maths.equations import EquationRules, Verdict, judge
from lessons.maths.finder import find_equations
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.maths.parsing import parse_equation
from lessons.maths.twins import false_twin

EVERY_FORM = EquationRules(tuple(Operation), two_sided=True, mixed=True, joined=True)


@pytest.mark.parametrize(
    ("text", "twins"),
    [
        ("7 x 8 = 56", {f"7 × 8 = {n}" for n in (48, 49, 63, 64)}),
        ("7 = 3 + 4", {f"{n} = 3 + 4" for n in (5, 6, 8, 9)}),
        ("3 - 2 = 1", {"3 − 2 = 2", "3 − 2 = 3"}),
    ],
)
def test_the_answer_is_a_near_miss(text, twins):
    assert {false_twin(parse_equation(text), Random(seed)).text for seed in range(40)} == twins


def test_a_twin_is_false_for_every_fact_and_form():
    chance = Random(0)
    equations = [fact.equation for fact in default_plan(Operation).facts]
    for hand in ([1, 1, 2, 2, 4], [2, 4, 6, 7, 1], [5, 6, 7, 8]):
        equations += find_equations(hand, EVERY_FORM)
    for equation in equations:
        twin = false_twin(equation, chance)
        assert judge(twin, EVERY_FORM).verdict is Verdict.FALSE, twin.text
        assert min(twin.cards) >= 1


def test_only_a_true_equation_has_a_false_twin():
    with pytest.raises(ValueError, match="not a true equation"):
        false_twin(parse_equation("3 + 4 = 8"), Random(0))
