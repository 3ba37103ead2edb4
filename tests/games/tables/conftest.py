import pytest

from games.tables.new_game import bot_seat, child_seat
from tests.cast import child_client
from tests.games.tables.staging import staged


@pytest.fixture
def ada(child):
    return child_client(child)


@pytest.fixture
def game(child):
    return staged("0: king 2 3 5 9\n1: 1 1 4 6 8", [child_seat(child), bot_seat("clever")])
