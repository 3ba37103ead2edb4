import pytest

from games.queens.engine import legal_moves
from games.queens.view import seat_view
from tests.games.queens.positions import codes, position

TABLE = """
    0: king 1 2 3 4 | heart cake
    1: dragon 5 6 7 8
    asleep: - moon
"""


def test_a_seat_sees_its_own_hand_and_only_the_size_of_others():
    view = seat_view(position(TABLE), 1)
    assert codes(view.hand) == ["dragon", "5", "6", "7", "8"]
    assert [(p.points, p.card_count, p.hand) for p in view.players] == [(25, 5, None), (0, 5, None)]
    assert (view.places[:2], view.pile_count) == ((False, True), 57)


def test_open_hands_shows_every_hand():
    view = seat_view(position(TABLE, open_hands=True), 1)
    assert codes(view.players[0].hand) == ["king", "1", "2", "3", "4"]


def test_an_onlooker_has_no_hand_and_no_moves():
    view = seat_view(position(TABLE), None)
    assert (view.hand, view.knight_targets, legal_moves(view)) == ((), (), ())


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_is_no_view_from_a_seat_that_is_not_there(seat):
    with pytest.raises(ValueError, match="no seat"):
        seat_view(position(TABLE), seat)
