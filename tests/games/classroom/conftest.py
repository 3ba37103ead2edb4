import pytest
from django.utils import timezone

from tests.games.classroom.room import Clock, Room


@pytest.fixture
def room(teacher):
    return Room(teacher, 8)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock(timezone.now)
    monkeypatch.setattr(timezone, "now", clock.now)
    return clock
