from itertools import permutations, product
from random import Random

import pytest

from lessons.maths.equations import Equation, EquationRules, Verdict, judge
from lessons.maths.finder import find_equations
from lessons.maths.operations import Operation

ADD, SUB, MUL, DIV = Operation


def brute_force(numbers, rules):
    """Judges every order of cards with every sign, or none, in each gap."""
    found = set()
    gaps = [(), ("=",), *((operation.value,) for operation in rules.operations)]
    for size in range(2, len(numbers) + 1):
        fillings = [signs for signs in product(gaps, repeat=size - 1) if signs.count(("=",)) == 1]
        for (first, *rest), signs in product(set(permutations(numbers, size)), fillings):
            tokens = (first, *(t for s, card in zip(signs, rest, strict=True) for t in (*s, card)))
            if judge(Equation(tokens), rules).verdict is Verdict.TRUE:
                found.add(tokens)
    return found


def assert_agrees(numbers, rules):
    found = [equation.tokens for equation in find_equations(numbers, rules)]
    assert len(found) == len(set(found))
    assert set(found) == brute_force(numbers, rules)


@pytest.mark.parametrize("forms", list(product([False, True], repeat=3)))
def test_the_finder_agrees_with_brute_force(forms):
    chance = Random(str(forms))
    for size in (2, 3, 3, 4, 4, 4, 4, 5, 5):
        numbers = chance.choices([1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10, 12], k=size)
        operations = tuple(chance.sample(list(Operation), chance.randint(1, 2)))
        assert_agrees(numbers, EquationRules(operations, *forms))


@pytest.mark.parametrize("numbers", [(7, 8, 5, 6), (2, 2, 2, 1, 1), (12, 12, 144, 1)])
def test_the_finder_agrees_with_brute_force_with_everything_allowed(numbers):
    assert_agrees(numbers, EquationRules(tuple(Operation), True, True, True))


def test_the_longest_equation_comes_first_with_its_answer_on_the_right():
    assert find_equations([9, 5, 4, 3, 2], EquationRules((ADD,)))[0].text == "2 + 3 + 4 = 9"
