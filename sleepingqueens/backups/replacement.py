"""Replacing the site's data with a backup, wholly or not at all."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction

from sleepingqueens.backups import drafts
from sleepingqueens.backups.database_copy import (
    applied_migrations,
    copy_database,
    is_newer,
    refuse_newer,
    require_usable_database,
)
from sleepingqueens.backups.files import KEY_TABLE, back_up_before, opened, place_for
from sleepingqueens.conf import secret_key

_SQLITE_HEADER = b"SQLite format 3\0"


def restore(source: Path) -> Path | None:
    """Replaces the site's data. Returns where the replaced data was saved, if there was any."""
    with drafts.folder_in(settings.DATA_DIR) as folder:
        # Working on a copy leaves the backup itself untouched.
        scratch = folder / "backup.sqlite3"
        key = _unpack(source, scratch)
        with opened(scratch) as alias:
            refuse_newer(alias, f"The backup {source}")
            saved = _save_present_data()
            if connection.vendor == "sqlite":
                connection.ensure_connection()
                connections[alias].connection.backup(connection.connection)
            else:
                with transaction.atomic(), connection.cursor() as cursor:
                    for table in connection.introspection.table_names(cursor):
                        cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
                    copy_database(alias, DEFAULT_DB_ALIAS)
                    cursor.execute(f"CREATE TABLE {KEY_TABLE} AS SELECT %s::text AS value", [key])
    adopt_restored_key()
    return saved


def adopt_restored_key() -> None:
    """The key arrives in the same transaction as the data, so that a kill cannot part them."""
    if KEY_TABLE not in connection.introspection.table_names():
        return
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT value FROM {KEY_TABLE}")
        secret_key.store(settings.DATA_DIR, cursor.fetchall()[0][0])
        cursor.execute(f"DROP TABLE {KEY_TABLE}")
    settings.SECRET_KEY = secret_key.find(settings.DATA_DIR)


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
        adopt_restored_key()
        return back_up_before("restore")
    except (DatabaseError, sqlite3.DatabaseError) as error:
        code = getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF
        if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        return _set_damaged_files_aside()


def _set_damaged_files_aside() -> Path:
    """They cannot be backed up, but may hold something that is worth recovering."""
    connection.close()
    target = place_for("damaged")
    for suffix in ("-wal", "-shm", ""):
        file = Path(connection.settings_dict["NAME"] + suffix)
        if file.exists():
            shutil.move(file, f"{target}{suffix}")
    return target


def _unpack(source: Path, scratch: Path) -> str:
    """Copies a sound backup to `scratch`, and returns its secret key."""
    # As bytes: SQLite opens a file read-only by a URI, and takes none with a server's name in it.
    try:
        backup = source.open("rb")
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot read {source}: {error.strerror}.") from error
    try:
        with backup, scratch.open("wb") as bytes_copied:
            if backup.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
                raise sqlite3.DatabaseError("file is not a database")
            bytes_copied.write(_SQLITE_HEADER)
            shutil.copyfileobj(backup, bytes_copied)
        with closing(sqlite3.connect(scratch)) as copy:
            if copy.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError("it is damaged")
            (key,) = copy.execute(f"SELECT value FROM {KEY_TABLE}").fetchone()
    except sqlite3.Error as error:
        problem = f"{source} is not a whole Sleeping Queens backup ({error}). Nothing was changed."
        raise ImproperlyConfigured(problem) from error
    return str(key)
