"""Which equation to point at when a player asks for help, or has passed one over."""

from collections.abc import Sequence
from itertools import combinations

from games.queens.view import SeatView
from lessons.maths.equations import Equation, EquationRules
from lessons.maths.facts import Fact, fact_of
from lessons.maths.finder import find_equations


def best_equation(view: SeatView) -> Equation | None:
    return best_among(view.numbers, view.equation_rules, view.facts)


def best_among(
    numbers: Sequence[int], rules: EquationRules, neediest: Sequence[Fact] = ()
) -> Equation | None:
    """The neediest plain fact in the hand, or else the simplest equation, answer last."""
    ranks = {fact: rank for rank, fact in enumerate(neediest)}

    def order(equation: Equation) -> tuple[int, int]:
        fact = fact_of(equation)
        return ranks.get(fact, len(ranks)) if fact else len(ranks) + 1, len(equation.operations)

    # Fewest cards first: they are easier to see, and a whole hand is much slower to search.
    for size in range(3, len(numbers) + 1):
        found = [
            equation
            for cards in combinations(numbers, size)
            for equation in find_equations(cards, rules)
        ]
        if found:
            return min(found, key=order)
    return None
