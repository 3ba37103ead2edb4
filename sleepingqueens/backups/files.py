"""A backup is one SQLite file, whichever database it came from, with the secret key inside."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction

from sleepingqueens import environment, secret_key
from sleepingqueens.backups.copying import (
    applied_migrations,
    copy_database,
    is_newer,
    refuse_newer,
    require_usable_database,
)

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
    target = _place_for(f"before-{reason}")
    back_up(target)
    return target


def dated_name(folder: Path, stem: str) -> Path:
    """A name that is free in `folder`, and sorts by time."""
    stem = f"{stem}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    names = (folder / f"{stem}{f'_{tries}' if tries else ''}.sqlite3" for tries in count())
    return next(name for name in names if not name.exists())


def restore(source: Path) -> Path | None:
    """Replaces the site's data. Returns where the replaced data was saved, if there was any."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        # Working on a copy leaves the backup itself untouched.
        scratch = Path(folder, "backup.sqlite3")
        key = _unpack(source, scratch)
        with _opened(scratch) as alias:
            refuse_newer(alias, f"The backup {source}")
            saved = _save_present_data()
            if connection.vendor == "sqlite":
                connection.ensure_connection()
                connections[alias].connection.backup(connection.connection)
            else:
                with transaction.atomic():
                    _drop_tables()
                    copy_database(alias, DEFAULT_DB_ALIAS)
    secret_key.store(settings.DATA_DIR, key)
    return saved


def _place_for(stem: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return dated_name(folder, stem)


def _save_present_data() -> Path | None:
    try:
        if not applied_migrations(DEFAULT_DB_ALIAS):
            require_usable_database()
            return None
        if connection.vendor == "postgresql" and is_newer(DEFAULT_DB_ALIAS):
            raise ImproperlyConfigured(
                "The data in this database is from a newer release, so this one cannot save it "
                "first. Restore into an empty database. Nothing was changed."
            )
        return back_up_before("restore")
    except (DatabaseError, sqlite3.DatabaseError) as error:
        code = getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF
        if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        return _set_damaged_files_aside()


def _set_damaged_files_aside() -> Path:
    """They cannot be backed up, but may hold something that is worth recovering."""
    connection.close()
    target = _place_for("damaged")
    for suffix in ("-wal", "-shm", ""):
        file = Path(connection.settings_dict["NAME"] + suffix)
        if file.exists():
            shutil.move(file, f"{target}{suffix}")
    return target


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
    try:
        source.open("rb").close()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot read {source}: {error.strerror}.") from error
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
