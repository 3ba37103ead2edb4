"""The one way to open a transaction that writes."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.db import connection, transaction

# SQLite's own waiting is a sleep and a retry, which starves some writers under load.
_write_lock = threading.Lock()


@contextmanager
def no_writers() -> Iterator[None]:
    """Keeps this process's writers out of SQLite, for work that cannot be in a transaction."""
    with _write_lock:
        yield


@contextmanager
def writing() -> Iterator[None]:
    """`transaction.atomic()` that takes its turn on SQLite. It nests, and decorates too.

    `on_commit` callbacks run once the next writer has been let in.
    """
    # An open transaction already holds SQLite's lock: waiting for ours could deadlock.
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        with transaction.atomic():
            yield
        return
    with ExitStack() as turn:
        turn.enter_context(_write_lock)
        with transaction.atomic():
            transaction.on_commit(turn.close)
            yield
