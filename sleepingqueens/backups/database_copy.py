"""Copying a whole database, of this release or an earlier one, between SQLite and PostgreSQL."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from types import SimpleNamespace

from django.core.exceptions import ImproperlyConfigured
from django.core.management.color import no_style
from django.db import connection, connections, router, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import DateField, Model

BATCH = 500


def applied_migrations(alias: str) -> set[tuple[str, str]]:
    return set(MigrationRecorder(connections[alias]).applied_migrations())


def is_newer(alias: str) -> bool:
    """A migration that this release does not have was made by a later one."""
    return bool(applied_migrations(alias) - set(MigrationLoader(None).disk_migrations))


def refuse_newer(alias: str, name: str) -> None:
    if is_newer(alias):
        raise ImproperlyConfigured(
            f"{name} is from a newer release of Sleeping Queens. Install that release, or restore "
            "a backup that was made before the upgrade. Nothing was changed."
        )


def require_usable_database() -> None:
    """For a database with no site in it yet. DATABASE_URL may be left over from other work."""
    name = connection.settings_dict["NAME"]
    if set(connection.introspection.table_names()) - {"django_migrations"}:
        raise ImproperlyConfigured(
            f"The database {name} holds something else's tables. Give the site an empty one of "
            "its own. Nothing was changed."
        )
    if connection.vendor == "postgresql":
        encoding = connection.connection.info.parameter_status("server_encoding")
        if encoding != "UTF8":
            raise ImproperlyConfigured(
                f"The database {name} is in {encoding}, which cannot hold every name. "
                "Make it with: createdb --encoding UTF8 --template template0"
            )


def copy_database(source: str, target: str, after_batch: Callable[[], None] = lambda: None) -> None:
    """Gives the empty `target` the tables that `source` has, and their rows."""
    applied = applied_migrations(source)
    executor = MigrationExecutor(connections[target])
    graph = executor.loader.graph
    newest = [key for key in sorted(applied) if not applied & set(graph.node_map[key].children)]
    # The models as they were at those migrations, which may not be how they are now.
    with _every_query_on(target):
        models = list(executor.migrate(newest).apps.get_models(include_auto_created=True))
    with transaction.atomic(using=target), connections[target].cursor() as cursor:
        for model in models:
            _copy_rows(model, source, target, after_batch)
        for statement in connections[target].ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


@contextmanager
def _every_query_on(alias: str) -> Iterator[None]:
    """Or a data migration that names no database would run on the site's own."""

    def choose(model: type[Model], **hints: object) -> str:
        return alias

    router.routers.insert(0, SimpleNamespace(db_for_read=choose, db_for_write=choose))
    try:
        yield
    finally:
        del router.routers[0]


def _copy_rows(
    model: type[Model], source: str, target: str, after_batch: Callable[[], None]
) -> None:
    for field in model._meta.concrete_fields:
        if isinstance(field, DateField):
            # Or every copied row would be stamped with the time of the copy.
            field.auto_now = field.auto_now_add = False
    rows = model._base_manager.using(source).iterator(BATCH)
    while batch := list(islice(rows, BATCH)):
        model._base_manager.using(target).bulk_create(batch)
        if len(batch) == BATCH:
            after_batch()
