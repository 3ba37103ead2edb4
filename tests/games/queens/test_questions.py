import pytest

from games.queens.engine import questions_for
from games.queens.moves import Defend, Discard, Jester, King, Knight, Wake
from games.queens.queens import Queen
from tests.games.queens.positions import after, equation, position


@pytest.mark.parametrize("count", range(4))
@pytest.mark.parametrize("move", [King(0), Jester(), Discard(("2",)), Discard(("2", "2"))])
def test_a_turn_asks_the_house_rules_number_of_questions(count, move):
    assert questions_for(position("0: king jester 2 2\n1:", questions=count), move) == count


def test_an_equation_asks_nothing():
    assert questions_for(position("0: 2 3 5\n1:", questions=2), equation("2 + 3 = 5")) == 0


def test_a_defence_asks_nothing():
    state = after(position("0: knight\n1: dragon | moon", questions=2), Knight(Queen.MOON))
    assert questions_for(state, Defend(True)) == 0


def test_a_wake_from_a_jester_asks_nothing():
    state = after(position("0: jester\n1:\npile: 2", questions=2), Jester())
    assert questions_for(state, Wake(0)) == 0


def test_going_again_after_a_jester_asks_nothing_but_the_next_turn_does():
    state = after(position("0: jester\n1: 1\npile: wand", questions=2), Jester())
    assert questions_for(state, Discard(("wand",))) == 0
    assert questions_for(after(state, Discard(("wand",))), Discard(("1",))) == 2
