"""A backup is one SQLite file, whichever database it came from, with the secret key inside."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

from sleepingqueens.backups import drafts
from sleepingqueens.backups.database_copy import copy_database
from sleepingqueens.conf import disk, environment

KEY_TABLE = "backup_secret_key"
TIME_IN_NAME = "%Y-%m-%d-%H%M%S"
# 4 MB. A move's own flush can wait behind everything that another file has yet to write.
PAGES_A_FLUSH = 1024
# A draft is thrown away if anything fails, so it needs no journal.
_DRAFT_PRAGMAS = "PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF"
_aliases = (f"backup-{number}" for number in count())


def back_up(target: Path, *, checked: bool = False) -> None:
    """Safe while the site is serving. `target` appears whole or not at all."""
    with drafts.folder_in(target.parent) as folder:
        draft = folder / "copy.sqlite3"
        draft.touch(mode=0o600)
        _write(draft)
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")
            # A restore that was cut short has left the right key there already.
            statement = f"CREATE TABLE IF NOT EXISTS {KEY_TABLE} AS SELECT ? AS value"
            copy.execute(statement, [settings.SECRET_KEY])
            if checked and copy.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError("database disk image is malformed")
        disk.put_in_place(draft, target)


def back_up_before(reason: str) -> Path:
    target = place_for(f"before-{reason}")
    back_up(target)
    return target


def own_folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def place_for(stem: str) -> Path:
    own_folder().mkdir(mode=0o700, exist_ok=True)
    return dated_name(own_folder(), stem)


def dated_name(folder: Path, stem: str) -> Path:
    """A name that is free in `folder`, and sorts by time."""
    stem = f"{stem}-{datetime.now(UTC):{TIME_IN_NAME}}"
    names = (folder / f"{stem}{f'_{tries}' if tries else ''}.sqlite3" for tries in count())
    return next(name for name in names if not name.exists())


@contextmanager
def opened(draft: Path) -> Iterator[str]:
    """Makes a SQLite file a Django database for a while, and gives its alias."""
    alias = next(_aliases)
    options = {"init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"}
    config = {"ENGINE": environment.SQLITE, "NAME": str(draft), "OPTIONS": options}
    connections.settings[alias] = connections.settings[DEFAULT_DB_ALIAS] | config
    try:
        yield alias
    finally:
        connections[alias].close()
        del connections[alias], connections.settings[alias]


def _write(draft: Path) -> None:
    if connection.vendor == "sqlite":
        _copy_pages(draft)
        return
    with opened(draft) as alias, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        copy_database(DEFAULT_DB_ALIAS, alias, after_batch=lambda: disk.flush(draft))


def _copy_pages(draft: Path) -> None:
    """A plain file copy would miss whatever is still in the write-ahead log."""
    with (
        closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=20)) as source,
        closing(sqlite3.connect(draft)) as copy,
    ):
        copy.executescript(_DRAFT_PRAGMAS)
        # Without one reading transaction round it all, each move would start the copy again.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(copy, pages=PAGES_A_FLUSH, progress=lambda *_: disk.flush(draft))
