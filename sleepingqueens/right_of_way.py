"""Other work pauses while a move is answered: they share one interpreter and one write lock."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# On a server that is never without a move, a long job still gets a sixth of the time.
LONGEST_PAUSE_SECONDS, SHORTEST_TURN_SECONDS = 0.1, 0.02

_moves_under_way = 0
_road_is_clear = threading.Event()
_road_is_clear.set()
_turn_ends = 0.0
_side_road = threading.Lock()
_this_thread = threading.local()


def note_move_thread() -> None:
    """This thread answers moves, so it gives way to nobody."""
    _this_thread.answers_moves = True


@contextmanager
def behind_moves() -> Iterator[None]:
    """Goes round taking a lock. In one queue with ten pages, all moves would get a tenth of it."""
    if hasattr(_this_thread, "answers_moves"):
        yield
        return
    with _side_road:
        give_way()
        yield


@contextmanager
def for_a_move() -> Iterator[None]:
    """For the event loop alone."""
    global _moves_under_way
    _moves_under_way += 1
    _road_is_clear.clear()
    try:
        yield
    finally:
        _moves_under_way -= 1
        if not _moves_under_way:
            _road_is_clear.set()


def give_way() -> None:
    """Cheap enough for each row. It never pauses a transaction, which a move may wait for."""
    global _turn_ends
    if _road_is_clear.is_set() or time.monotonic() < _turn_ends or connection.in_atomic_block:
        return
    if hasattr(_this_thread, "answers_moves"):
        return
    if not _road_is_clear.wait(LONGEST_PAUSE_SECONDS):
        _turn_ends = time.monotonic() + SHORTEST_TURN_SECONDS
