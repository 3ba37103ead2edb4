"""Chores that `serve` runs shortly after it starts and then every hour."""

import logging
import threading
from collections.abc import Callable
from typing import TypeVar

from django.db import connections

FIRST_RUN_SECONDS = 10.0
INTERVAL_SECONDS = 3600.0

Chore = TypeVar("Chore", bound=Callable[[], object])

logger = logging.getLogger(__name__)
_chores: list[Callable[[], object]] = []


def register(chore: Chore) -> Chore:
    """Call from `AppConfig.ready`."""
    if chore not in _chores:
        _chores.append(chore)
    return chore


def run_all() -> None:
    for chore in _chores:
        try:
            chore()
        except Exception:
            logger.exception("The chore %r failed", chore)


def start() -> threading.Event:
    """Runs the chores in the background until the returned event is set."""
    stop = threading.Event()

    def repeat() -> None:
        delay = FIRST_RUN_SECONDS
        while not stop.wait(delay):
            run_all()
            connections.close_all()
            delay = INTERVAL_SECONDS

    threading.Thread(target=repeat, name="housekeeping", daemon=True).start()
    return stop
