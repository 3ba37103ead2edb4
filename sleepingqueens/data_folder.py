"""Gets the data folder, the secret key and the database ready for use."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.migrations.executor import MigrationExecutor

from sleepingqueens import secret_key
from sleepingqueens.backups.copying import refuse_newer
from sleepingqueens.backups.files import back_up_before

Say = Callable[[str], object]
_MIGRATION_LOCK = 0x5EE9


def prepare(say: Say) -> None:
    """Call this first in any command that should work before the site has ever been served."""
    with opened(), _one_at_a_time():
        _migrate(say)


@contextmanager
def opened() -> Iterator[None]:
    """Makes the folder and the key, and puts any failure to write there into words."""
    folder: Path = settings.DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        settings.SECRET_KEY = secret_key.find(folder) or secret_key.create(folder)
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder}: {error.strerror}. "
            "Choose another with SLEEPINGQUEENS_DATA_DIR."
        ) from error


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Several machines may start on one PostgreSQL database at once."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def _migrate(say: Say) -> None:
    refuse_newer(DEFAULT_DB_ALIAS, "This site's data")
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if executor.loader.applied_migrations:
        say(f"Backed up the database to {back_up_before('upgrade')}")
    say("Setting up the database...")
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
