"""A backup is one SQLite file, whichever database it came from, with the secret key inside."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

from sleepingqueens import environment, secret_key
from sleepingqueens.backups.copying import applied_migrations, copy_database, refuse_newer

KEY_TABLE = "backup_secret_key"
_ALIAS = "backup"


def back_up(target: Path) -> None:
    """Safe while the site is serving. `target` appears whole or not at all."""
    descriptor, name = tempfile.mkstemp(dir=target.parent, suffix=".partial")
    os.close(descriptor)
    draft = Path(name)
    try:
        _write(draft)
        with closing(sqlite3.connect(draft)) as copy, copy:
            copy.execute("PRAGMA journal_mode=DELETE")
            copy.execute(f"CREATE TABLE {KEY_TABLE} AS SELECT ? AS value", [settings.SECRET_KEY])
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def back_up_before(reason: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    target = folder / f"before-{reason}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.sqlite3"
    back_up(target)
    return target


def restore(source: Path) -> Path | None:
    """Replaces the site's data. Returns where the replaced data was saved, if there was any."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        # Working on a copy leaves the backup itself untouched.
        scratch = Path(folder, "backup.sqlite3")
        key = _unpack(source, scratch)
        with _opened(scratch) as alias:
            refuse_newer(alias, f"The backup {source}")
            saved = back_up_before("restore") if applied_migrations(DEFAULT_DB_ALIAS) else None
            if connection.vendor == "sqlite":
                connections[alias].connection.backup(connection.connection)
            else:
                with transaction.atomic():
                    _drop_tables()
                    copy_database(alias, DEFAULT_DB_ALIAS)
    secret_key.store(settings.DATA_DIR, key)
    return saved


def _write(target: Path) -> None:
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        # A plain file copy would miss whatever is still in the write-ahead log.
        with closing(sqlite3.connect(target)) as copy:
            connection.connection.backup(copy)
        return
    with _opened(target) as alias, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        copy_database(DEFAULT_DB_ALIAS, alias)


def _unpack(source: Path, scratch: Path) -> str:
    """Copies a sound backup to `scratch`, less its secret key, which it returns."""
    if not source.is_file():
        raise ImproperlyConfigured(f"There is no file {source}.")
    address = f"{source.absolute().as_uri()}?mode=ro"
    try:
        with (
            closing(sqlite3.connect(address, uri=True)) as backup,
            closing(sqlite3.connect(scratch)) as copy,
        ):
            backup.backup(copy)
            if copy.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError("it is damaged")
            (key,) = copy.execute(f"SELECT value FROM {KEY_TABLE}").fetchone()
            copy.execute(f"DROP TABLE {KEY_TABLE}")
    except sqlite3.Error as error:
        problem = f"{source} is not a whole Sleeping Queens backup ({error}). Nothing was changed."
        raise ImproperlyConfigured(problem) from error
    return str(key)


@contextmanager
def _opened(file: Path) -> Iterator[str]:
    """Makes a SQLite file a Django database for a while, and gives its alias."""
    config = {"ENGINE": environment.SQLITE, "NAME": str(file), "OPTIONS": {}}
    connections.settings[_ALIAS] = connections.settings[DEFAULT_DB_ALIAS] | config
    try:
        yield _ALIAS
    finally:
        connections[_ALIAS].close()
        del connections[_ALIAS], connections.settings[_ALIAS]


def _drop_tables() -> None:
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
