"""The one way to open a transaction that writes, and a way to read that keeps nobody waiting."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.db import connection, transaction

from sleepingqueens.right_of_way import behind_moves

# SQLite's own waiting is a sleep and a retry, which starves some writers under load.
_write_lock = threading.Lock()
# PostgreSQL's advisory lock that every writer takes before any row's.
_SITE_LOCK = 0x5EEA


@contextmanager
def no_writers() -> Iterator[None]:
    """Keeps this process's writers out of SQLite, for work that cannot be in a transaction."""
    with _write_lock:
        yield


@contextmanager
def writing(*, alone: bool = False, savepoint: bool = True) -> Iterator[None]:
    """`transaction.atomic()` that takes its turn on SQLite. It nests, and decorates too.

    `on_commit` callbacks run once the next writer has been let in. With `alone`, PostgreSQL too
    has no other writer meanwhile, so rows may be locked in any order. The outermost must ask.
    Without a `savepoint`, a nested one costs nothing, and its failure undoes the outer one too.
    """
    outermost = not connection.in_atomic_block
    # An open transaction already holds SQLite's lock: waiting for ours could deadlock.
    if connection.vendor != "sqlite" or not outermost:
        with transaction.atomic(savepoint=savepoint):
            if connection.vendor == "postgresql" and (alone or outermost):
                _execute(f"SELECT pg_advisory_xact_lock{'' if alone else '_shared'}({_SITE_LOCK})")
            yield
        return
    with ExitStack() as turn:
        with behind_moves():
            turn.enter_context(_write_lock)
        with transaction.atomic():
            transaction.on_commit(turn.close)
            yield


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the database as it was at one moment. For reading only."""
    if connection.in_atomic_block:
        yield
        return
    # `atomic()` would take SQLite's write lock.
    _execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
    try:
        yield
    finally:
        _execute("ROLLBACK")


def _execute(sql: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql)
