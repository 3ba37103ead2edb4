"""SQLite's write-ahead log, which holds the latest commits and old copies of deleted rows."""

import sqlite3
from contextlib import closing

from django.db import connection

from sleepingqueens.database import no_writers

# Moves wait while this does, so it soon gives way to a long reader such as a backup.
PATIENCE_SECONDS = 0.25


def empty() -> None:
    """Afterwards the database's own file holds everything, and the log nothing."""
    if connection.vendor == "sqlite":
        file = connection.settings_dict["NAME"]
        with closing(sqlite3.connect(file, timeout=PATIENCE_SECONDS)) as database:
            database.execute("PRAGMA fullfsync=ON")
            # Some SQLite versions can lose a commit that races another connection's checkpoint.
            with no_writers():
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
