"""Whether the site is being served, for commands that must not change its data under it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from sleepingqueens.live import relay

# Long enough for a server that has just been told to stop.
PATIENCE_SECONDS = 1.0


class Held(Exception):
    """Somebody else has the lock."""


@contextmanager
def serving() -> Iterator[None]:
    """Held by `serve`. Two servers on one SQLite file would not hear each other's moves."""
    if connection.vendor != "sqlite":
        yield
        return
    with _folder_lock(f"The site in {settings.DATA_DIR} is already running. Stop it first."):
        yield


@contextmanager
def site_stopped(to_do: str) -> Iterator[None]:
    refusal = f"The site is running. Stop it before you {to_do}. Nothing was changed."
    if connection.vendor == "sqlite":
        with _folder_lock(refusal):
            yield
        return
    with connection.cursor() as cursor:
        # Every server, on whichever machine, keeps one connection that only listens.
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query = %s",
            [f"LISTEN {relay.CHANNEL}"],
        )
        if cursor.fetchone():
            raise ImproperlyConfigured(refusal)
    yield


@contextmanager
def file_lock(file: Path, patience: float = PATIENCE_SECONDS) -> Iterator[None]:
    """SQLite's file lock works on every platform, and ends with its process however that ends."""
    with closing(sqlite3.connect(file, timeout=patience)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise Held from error
        yield


@contextmanager
def _folder_lock(refusal: str) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            stack.enter_context(file_lock(settings.DATA_DIR / "lock"))
        except Held as error:
            raise ImproperlyConfigured(refusal) from error
        yield
