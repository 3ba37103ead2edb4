from itertools import pairwise

import pytest

from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily
from lessons.reports.worksheets import PROBLEMS, problems
from tests.cast import adult_client


def facts(*keys):
    return [Fact.from_key(key) for key in keys]


def solved(sheet):
    """The fact that each line states once its answer is written in, checked to be true."""
    found = []
    for problem in sheet:
        a, sign, b, _equals, result = f"{problem.before} {problem.answer} {problem.after}".split()
        found.append(Fact.from_key(a + sign.translate(str.maketrans("−×÷", "-x/")) + b))
        assert found[-1].result == int(result)
    return found


def test_the_key_is_right_and_the_facts_take_turns():
    chosen = facts("7x8", "56/7", "15-7", "6+9", "0x4")
    sheet = problems(chosen)
    asked = solved(sheet)
    assert [asked.count(fact) for fact in chosen] == [6] * 5
    assert all(one != other for one, other in pairwise(asked))
    assert any(problem.after for problem in sheet)
    assert sheet == problems(chosen[::-1])


def test_sums_within_ten_always_end_in_the_box():
    assert not any(problem.after for problem in problems(facts("3+4", "9-2")))


def test_a_family_within_100_gives_thirty_different_sums():
    asked = solved(problems([], [FactFamily.from_key("add:regrouping")]))
    assert len(set(asked)) == PROBLEMS
    assert all(fact.a % 10 + fact.b % 10 >= 10 for fact in asked)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"fact": "7x8"}, "Answer key"),
        ({}, "No facts were chosen"),
        ({"fact": "3-8"}, "not facts we know"),
        ({"family": "mul:99"}, "not facts we know"),
    ],
)
def test_the_page_has_a_key_or_says_what_is_wrong(parent, query, words):
    assert words in adult_client(parent).get("/worksheet/", query).text
