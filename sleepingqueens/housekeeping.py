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
_safe_at_any_date: list[Callable[[], object]] = []


class DateInDoubt(Exception):
    """The first chore raises it, to hold back those that delete by the date."""


def register(chore: Chore, *, at_any_date: bool = False) -> Chore:
    """Call from `AppConfig.ready`. While the date is in doubt, only `at_any_date` chores run."""
    if at_any_date:
        _safe_at_any_date.append(chore)
    if chore not in _chores:
        _chores.append(chore)
    return chore


def run_all() -> None:
    date_in_doubt = False
    for chore in _chores:
        try:
            if not date_in_doubt or chore in _safe_at_any_date:
                chore()
        except DateInDoubt as doubt:
            date_in_doubt = True
            logger.warning("%s", doubt)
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
