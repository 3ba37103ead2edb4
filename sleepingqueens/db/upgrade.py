"""Django's `migrate` in one transaction, so that a kill or a failure leaves the data as it was."""

from typing import Any

from django.core.management.commands import migrate
from django.db import connection, transaction


class WholeMigration(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        # SQLite remakes tables with its foreign keys off, and cannot turn them off in a
        # transaction. Django checks them after each migration all the same.
        with connection.constraint_checks_disabled(), transaction.atomic():
            super().handle(*args, **options)

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        if action.endswith("apply_success") and connection.vendor == "postgresql":
            # It alters no table that has checks waiting for the commit.
            connection.check_constraints()
        super().migration_progress_callback(action, *args, **kwargs)
