"""The throwaway site, seen from outside: its rows, its files, and whether it starts."""

import http.client
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import psycopg
from django.conf import settings
from django.db import connection

from benchmarks.crashes.commands import PATIENCE_SECONDS, Command
from sleepingqueens.backups.files import KEY_TABLE
from sleepingqueens.conf import secret_key

Columns = dict[str, list[str]]
# Starting the site writes to these, or a backup leaves them out.
NOT_COMPARED = {"clock_reading", "shared_cache", "django_migrations", KEY_TABLE}
OWN_FILES = {"db.sqlite3", "db.sqlite3-wal", "db.sqlite3-shm"}
OWN_FILES |= {"address", "backups", "lock", "secret_key"}


class Site:
    def __init__(self, url: str) -> None:
        self.url, self.data = url, Path(settings.DATA_DIR)
        self.folder = self.data.parent

    def command(self, *arguments: object, **options: Any) -> Command:
        return Command(self.folder / "command.log", *arguments, **options)

    def run(self, *arguments: object) -> None:
        command = self.command(*arguments)
        assert command.succeeds(), command.log

    def starts(self) -> None:
        server = self.command("serve", "--port", 0)
        try:
            web = http.client.HTTPConnection("127.0.0.1", server.port(), timeout=PATIENCE_SECONDS)
            with closing(web):
                web.request("GET", "/healthz")
                assert web.getresponse().status == 200, server.log
        finally:
            server.kill()
        assert "Traceback" not in server.log, server.log
        if not self.url:
            assert is_sound(self.data / "db.sqlite3"), "The database is damaged"
        strays = [file for file in self.data.iterdir() if file.name not in OWN_FILES]
        strays += [file for file in self.data.glob("backups/*") if not is_sound(file)]
        # A draft that was killed before it held anything is cleared a minute later.
        assert not [file for file in strays if holds_anything(file)], f"Left behind: {strays}"

    @property
    def key(self) -> str | None:
        return secret_key.find(self.data)

    @contextmanager
    def database(self) -> Iterator[Any]:
        opened = (
            psycopg.connect(self.url) if self.url else sqlite3.connect(self.data / "db.sqlite3")
        )
        with closing(opened):
            yield opened

    def columns(self) -> Columns:
        with self.database() as database:
            return columns_in(database)

    def rows(self, columns: Columns | None = None) -> dict[str, list[str]]:
        with self.database() as database:
            return rows_in(database, columns or columns_in(database))

    def migrations(self) -> set[tuple[str, str]]:
        with self.database() as database:
            return set(database.execute("SELECT app, name FROM django_migrations").fetchall())

    def snapshot(self, name: str) -> Callable[[], None]:
        """Returns what puts the site back as it is now."""
        connection.close()
        shutil.copytree(self.data, self.folder / name)
        live = connection.settings_dict["NAME"]
        self._clone(live, name)

        def put_back() -> None:
            connection.close()
            shutil.rmtree(self.data)
            shutil.copytree(self.folder / name, self.data)
            self._clone(name, live)

        return put_back

    def _clone(self, source: str, target: str) -> None:
        if self.url:
            with psycopg.connect(self.url, dbname="template1", autocommit=True) as server:
                server.execute(f"DROP DATABASE IF EXISTS {target} WITH (FORCE)")
                server.execute(f"CREATE DATABASE {target} TEMPLATE {source}")


def columns_in(database: Any) -> Columns:
    found: Columns = {}
    for table, column in database.execute(
        "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c "
        "WHERE m.type = 'table' AND m.name != 'sqlite_sequence' ORDER BY 1, 2"
        if isinstance(database, sqlite3.Connection)
        else "SELECT table_name, column_name FROM information_schema.columns "
        "WHERE table_schema = 'public' ORDER BY 1, 2"
    ).fetchall():
        if table not in NOT_COMPARED:
            found.setdefault(table, []).append(column)
    return found


def rows_in(database: Any, columns: Columns) -> dict[str, list[str]]:
    def read(table: str, names: list[str]) -> list[str]:
        quoted = ", ".join(f'"{name}"' for name in names)
        return sorted(map(repr, database.execute(f'SELECT {quoted} FROM "{table}"').fetchall()))

    return {table: read(table, names) for table, names in columns.items()}


def rows_of_backup(file: Path) -> dict[str, list[str]]:
    with closing(sqlite3.connect(file)) as backup:
        assert backup.execute(f"SELECT value FROM {KEY_TABLE}").fetchall()
        return rows_in(backup, columns_in(backup))


def is_sound(file: Path) -> bool:
    if file.suffix != ".sqlite3":
        return False
    with closing(sqlite3.connect(file)) as database:
        return database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def holds_anything(path: Path) -> bool:
    return any(file.is_file() and file.stat().st_size for file in [path, *path.rglob("*")])
