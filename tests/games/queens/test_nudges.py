from random import Random

import pytest
from msgspec.structs import replace

from games.queens.cards import Card, Kind
from games.queens.nudges import best_equation
from games.queens.rules import SeatRules
from games.queens.view import seat_view
from lessons.maths.facts import Fact
from lessons.maths.finder import find_equations
from lessons.maths.operations import Operation
from tests.games.queens.positions import position


def view_of(numbers, needs="", **rules):
    seat = SeatRules(facts=tuple(map(Fact.from_key, needs.split())))
    view = seat_view(position("0:\n1:", (seat, seat), **rules), 0)
    return replace(view, hand=tuple(Card(Kind.NUMBER, 1, number) for number in numbers))


@pytest.mark.parametrize(
    ("needs", "text"),
    [("63/9 56/7", "63 ÷ 9 = 7"), ("12/3 56/7", "56 ÷ 7 = 8"), ("7x9 56/8", "7 × 9 = 63")],
)
def test_the_neediest_fact_in_the_hand_is_chosen(needs, text):
    view = view_of([7, 8, 9, 56, 63], needs, operations=tuple(Operation), mixed=True)
    assert best_equation(view).text == text


def test_a_plain_fact_comes_before_a_longer_equation():
    assert len(best_equation(view_of([1, 2, 3, 4, 10])).cards) == 3


def test_a_longer_equation_is_found_when_there_is_no_plain_one():
    assert best_equation(view_of([1, 2, 4, 7])).text == "1 + 2 + 4 = 7"


def test_there_is_a_nudge_exactly_when_an_equation_can_be_played():
    chance, outcomes = Random(0), set()
    for _ in range(80):
        numbers = [chance.randint(1, 15) for _ in range(chance.randint(0, 5))]
        forms = {form: chance.random() < 0.5 for form in ("two_sided", "mixed", "joined")}
        view = view_of(numbers, operations=tuple(chance.sample(list(Operation), 2)), **forms)
        playable = find_equations(numbers, view.equation_rules)
        assert best_equation(view) in (playable or [None])
        outcomes.add(bool(playable))
    assert outcomes == {True, False}
