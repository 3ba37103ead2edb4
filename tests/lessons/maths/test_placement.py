from random import Random

import pytest

from lessons.maths.curricula import NOT_YET
from lessons.maths.ladder import STEPS
from lessons.maths.operations import Operation
from lessons.maths.placement import next_question, placed_steps

EASY_DIVISION = set(STEPS[Operation.DIV][0].facts)


def sit(school_year, knows):
    answers, random = [], Random(school_year)
    while fact := next_question(school_year, answers, random):
        answers.append((fact, knows(fact)))
    return {fact for fact, _right in answers}, placed_steps(school_year, answers)


@pytest.mark.parametrize("school_year", range(3, 7))
def test_a_child_who_cannot_divide_is_asked_an_easy_one_and_not_placed_on_division(school_year):
    asked, steps = sit(school_year, lambda fact: fact.operation is not Operation.DIV)
    assert asked & EASY_DIVISION
    assert steps[Operation.DIV] == NOT_YET


@pytest.mark.parametrize("school_year", range(3, 7))
def test_a_child_who_knows_only_easy_division_is_placed_just_past_it(school_year):
    steps = sit(school_year, lambda f: f.operation is not Operation.DIV or f in EASY_DIVISION)[1]
    assert steps[Operation.DIV] == 1
