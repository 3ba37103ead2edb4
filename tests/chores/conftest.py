import threading

import pytest

from sleepingqueens.accounts import errands
from sleepingqueens.db import batches
from tests.games.classroom.room import Room


class Killed(BaseException):
    """As the process would end: nothing catches it, and nothing is tidied."""


@pytest.fixture
def room(transactional_db, teacher):
    return Room(teacher, 4)


@pytest.fixture
def server(monkeypatch):
    """As in a server whose background thread has not got to the errands yet."""
    monkeypatch.setattr(errands, "_bells", [threading.Event()])


@pytest.fixture
def rests(monkeypatch):
    """Batches of at most 25 rows. Each function in this list is called in place of one rest."""
    script = []
    monkeypatch.setattr(batches, "MOST_ROWS", 25)
    monkeypatch.setattr(batches, "rest", lambda seconds: script and script.pop(0)())
    return script


def carry_on():
    pass


def kill():
    raise Killed
