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

from sleepingqueens.backups import drafts
from sleepingqueens.backups.database_copy import (
    applied_migrations,
    refuse_newer,
    require_usable_database,
)
from sleepingqueens.backups.files import back_up_before
from sleepingqueens.backups.replacement import adopt_restored_key
from sleepingqueens.conf import secret_key
from sleepingqueens.db.upgrade import WholeMigration
from sleepingqueens.server import in_use

Say = Callable[[str], object]
_MIGRATION_LOCK = 0x5EE9


def prepare(say: Say) -> None:
    """Call this first in any command that should work before the site has ever been served."""
    with opened(), one_at_a_time():
        drafts.clear_abandoned()
        behind = _is_behind()
        adopt_restored_key()
        if behind:
            with in_use.site_stopped("upgrade it"):
                migrate(say)


def require_site(*, of_this_release: bool = True) -> None:
    """Call this first in any command that uses a site's data. It makes and changes nothing."""
    has_key = secret_key.find(settings.DATA_DIR)
    if not has_key or not _has_tables():
        where = "that database" if has_key and connection.vendor != "sqlite" else settings.DATA_DIR
        raise ImproperlyConfigured(
            f"There is no site in {where}. Run this with the same user and settings as "
            "`sleepingqueens serve`, or run that once to make a site."
        )
    if _is_behind() and of_this_release:
        raise ImproperlyConfigured(
            "This site's data is from an earlier release. `sleepingqueens serve` upgrades it."
        )


def _has_tables() -> bool:
    # Merely connecting would make an empty file.
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        return False
    return bool(applied_migrations(DEFAULT_DB_ALIAS))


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
def one_at_a_time() -> Iterator[None]:
    """Several machines may start, upgrade or restore one PostgreSQL database at once."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def migrate(say: Say) -> None:
    """For a caller that has `opened` the folder, and knows that no other server is using it."""
    if not _is_behind():
        return
    saved = None
    if _has_tables():
        saved = back_up_before("upgrade")
        say(f"Backed up the database to {saved}")
        say("Upgrading the database...")
    else:
        require_usable_database()
        say("Setting up the database...")
    try:
        call_command(WholeMigration(), interactive=False, verbosity=0, skip_checks=True)
    except Exception:
        if saved and _is_behind():
            # A service that starts again every few seconds would fill the disk with these.
            saved.unlink()
            say("The upgrade failed and was undone, so that backup was deleted.")
        raise


@contextmanager
def changed_by_hand(say: Say) -> Iterator[None]:
    """The care that `serve` takes before migrating, for Django's own `migrate`."""
    with opened(), one_at_a_time(), in_use.site_stopped("migrate it"):
        refuse_newer(DEFAULT_DB_ALIAS, "This site's data")
        if _has_tables():
            say(f"Backed up the database to {back_up_before('upgrade')}")
        yield


def _is_behind() -> bool:
    refuse_newer(DEFAULT_DB_ALIAS, "This site's data")
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
