import pytest

from lessons.maths.facts import Fact
from lessons.maths.mistakes import from_stored, mistakes_in, possible_mistakes, stored
from lessons.maths.parsing import parse_equation


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7 x 8 = 48", "neighbour"),
        ("63 = 7 x 8", "neighbour"),
        ("3 x 4 = 7", "wrong_operation"),
        ("3 + 8 = 5", "wrong_operation"),
        ("6 + 7 = 12", "off_by_one"),
        ("3 - 8 = 5", "reversed"),
        ("2 / 8 = 4", "reversed"),
        ("52 - 38 = 26", "reversed"),
        ("7 x 8 = 65", "swapped_digits"),
        ("56 / 7 = 9", "neighbour,off_by_one"),
        ("2 x 3 = 5", "wrong_operation,off_by_one"),
        ("7 x 8 = 20", ""),
        ("2 x 2 = 4", ""),
        ("5 / 0 = 9", ""),
        ("1 + 2 + 3 = 7", ""),
    ],
)
def test_a_false_equation_has_its_possible_causes_named(text, expected):
    found = mistakes_in(parse_equation(text))
    assert stored(found) == expected
    assert from_stored(expected) == found


@pytest.mark.parametrize(
    ("key", "hidden", "given", "expected"),
    [
        ("7x8", None, 49, "neighbour"),
        ("7x8", 8, 9, "neighbour,off_by_one"),
        ("3+5", 5, 11, "wrong_operation"),
        ("56/7", 56, 49, "neighbour"),
        ("13-6", 13, 31, "swapped_digits"),
        ("7x8", 8, 8, ""),
    ],
)
def test_an_answer_is_compared_with_the_number_that_was_hidden(key, hidden, given, expected):
    assert stored(possible_mistakes(Fact.from_key(key), given, hidden)) == expected
