import pytest

from lessons.maths.equations import EquationRules, Judgement, Reason, Verdict, judge
from lessons.maths.operations import Operation
from lessons.maths.parsing import parse_equation
from lessons.wording import explain


def test_every_reason_has_words_of_its_own():
    assert len({explain(Judgement(Verdict.FALSE, reason)) for reason in Reason}) == len(Reason)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2 + 3 = 5", "Well done"),
        ("2 + 3 = 6", "One side makes 5 and the other 6"),
        ("3 - 8 = 5", "takes away more than you have"),
        ("7 / 2 = 3", "does not share out equally"),
    ],
)
def test_a_judgement_is_explained_without_fractions_or_negative_numbers(text, words):
    assert words in explain(judge(parse_equation(text), EquationRules(tuple(Operation))))
