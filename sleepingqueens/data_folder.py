"""Gets the data folder, the secret key and the database ready for use."""

import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from sleepingqueens import secret_key


def prepare(say: Callable[[str], object]) -> None:
    """Call this first in any command that should work before the site has ever been served."""
    folder: Path = settings.DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        settings.SECRET_KEY = secret_key.find(folder) or secret_key.create(folder)
        _migrate(folder, say)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder}: {error.strerror}. "
            "Choose another with SLEEPINGQUEENS_DATA_DIR."
        ) from error


def _migrate(folder: Path, say: Callable[[str], object]) -> None:
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if executor.loader.applied_migrations and connection.vendor == "sqlite":
        backup = folder / "backups" / f"before-upgrade-{datetime.now(UTC):%Y%m%d-%H%M%S}.sqlite3"
        _copy_database(backup)
        say(f"Backed up the database to {backup}")
    say("Setting up the database...")
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def _copy_database(target: Path) -> None:
    target.parent.mkdir(mode=0o700, exist_ok=True)
    # A plain file copy would miss whatever is still in the write-ahead log.
    with closing(sqlite3.connect(target)) as copy:
        connection.connection.backup(copy)
