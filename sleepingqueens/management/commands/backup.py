from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand
from django.db import DEFAULT_DB_ALIAS

from sleepingqueens import secret_key
from sleepingqueens.backups.copying import applied_migrations, refuse_newer
from sleepingqueens.backups.files import back_up


class Command(BaseCommand):
    help = "Copy all of the site's data into one file. The site may go on serving."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that does not exist yet")

    def handle(self, *, file: Path, **options: Any) -> None:
        if file.exists():
            raise ImproperlyConfigured(f"{file} exists already. Choose another name.")
        if not secret_key.find(settings.DATA_DIR) or not applied_migrations(DEFAULT_DB_ALIAS):
            raise ImproperlyConfigured(f"There is no site in {settings.DATA_DIR} to back up.")
        refuse_newer(DEFAULT_DB_ALIAS, "This site's data")
        try:
            back_up(file)
        except OSError as error:
            raise ImproperlyConfigured(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Backed up to {file}. It holds children's records: keep it private.")
