import pytest

from tests.games.classroom.room import Room


@pytest.fixture
def room(teacher):
    return Room(teacher, 2)
