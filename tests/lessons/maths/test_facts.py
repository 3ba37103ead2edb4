import pytest

from lessons.maths.facts import Fact, fact_of
from lessons.maths.ladder import STEPS
from lessons.maths.operations import Operation
from lessons.maths.parsing import parse_equation


def test_turned_round_sums_and_products_are_one_fact_and_inverses_are_others():
    assert Fact.from_key("8x7") == Fact.from_key("7x8") == Fact.of(Operation.MUL, 8, 7)
    assert Fact.from_key("4+3").key == "3+4"
    assert Fact.from_key("56/7") != Fact.from_key("56/8")


def test_every_fact_survives_its_key_and_its_equation():
    for fact in (fact for levels in STEPS.values() for level in levels for fact in level.facts):
        assert Fact.from_key(fact.key) == fact_of(fact.equation) == fact


@pytest.mark.parametrize("key", ["", "7", "7x", "7 x 8", "3-8", "7/2", "7/0", "1001+1", "7x8\n"])
def test_a_bad_key_is_refused(key):
    with pytest.raises(ValueError, match=r"not a fact|no whole answer"):
        Fact.from_key(key)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("8 x 7 = 54", "7x8"),
        ("5 = 8 - 3", "8-3"),
        ("3 - 8 = 5", None),
        ("7 / 2 = 3", None),
        ("1 + 2 + 3 = 6", None),
        ("1 + 4 = 2 + 3", None),
        ("5 = 5", None),
    ],
)
def test_an_equation_is_about_a_fact_only_when_it_has_one_operation(text, key):
    assert fact_of(parse_equation(text)) == (key and Fact.from_key(key))
