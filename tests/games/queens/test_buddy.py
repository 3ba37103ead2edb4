import pytest

from games.queens.buddy import ease_from
from games.queens.moves import Defend, Discard, King, Knight
from games.queens.queens import Queen
from games.queens.rules import SeatRules
from games.queens.view import seat_view
from tests.games.queens.positions import after, position
from tests.games.queens.test_bots import choices


def buddy_choices(text, ease=0.0):
    return choices(position(text, (SeatRules(ease=ease), SeatRules())), "buddy")


@pytest.mark.parametrize(
    ("own", "ease", "attacks"),
    [("cake", 0, True), ("cake rainbow", 0, False), ("cake", 1, False), ("cake rainbow", -1, True)],
)
def test_buddy_holds_back_by_the_score_and_the_childs_results(own, ease, attacks):
    move = Knight(Queen.MOON) if attacks else Discard(("knight",))
    assert buddy_choices(f"0: knight 1 3 7 9 | {own}\n1: | moon", ease) == {move}


@pytest.mark.parametrize(("own", "block"), [("moon", True), ("moon heart", False)])
def test_buddy_lets_an_attack_through_when_it_is_ahead(own, block):
    state = after(position(f"0: knight | cake\n1: dragon | {own}"), Knight(Queen.MOON))
    assert choices(state, "buddy") == {Defend(block)}


def test_buddy_keeps_its_king_while_a_child_on_a_losing_run_is_near_the_goal():
    table = "0: king wand 1 3 7 | heart cat\n1: | cake rainbow moon starfish"
    assert buddy_choices(table, ease=1) == {Discard(("wand",))}
    assert {type(move) for move in buddy_choices(table)} == {King}


def test_buddy_plays_a_king_rather_than_throw_one_away():
    table = "0: king king king king king | heart cat\n1: | cake rainbow moon starfish"
    assert {type(move) for move in buddy_choices(table, ease=1)} == {King}


@pytest.mark.parametrize(
    ("won", "ease"),
    [
        ([], 0),
        ([True, False], 0),
        ([False], 0.2),
        ([False] * 10, 1),
        ([True] * 10 + [False] * 50, -1),
    ],
)
def test_ease_follows_the_latest_results(won, ease):
    assert ease_from(won) == ease


def test_only_its_own_seat_sees_a_seats_ease():
    state = position("0:\n1:", (SeatRules(ease=1), SeatRules()))
    assert [seat_view(state, seat).ease for seat in (0, 1, None)] == [1, 0, 0]
