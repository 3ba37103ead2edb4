from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand

from sleepingqueens.backups.files import back_up, dated_name
from sleepingqueens.management import data_folder


class Command(BaseCommand):
    help = "Copy all of the site's data into one file. The site may go on serving."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, or a folder to put a dated one in")

    def handle(self, *, file: Path, **options: Any) -> None:
        data_folder.require_site(of_this_release=False)
        try:
            if file.is_dir():
                file = dated_name(file, "sleepingqueens")
            elif file.exists():
                raise ImproperlyConfigured(f"{file} exists already. Choose another name.")
            back_up(file)
        except OSError as error:
            raise ImproperlyConfigured(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Backed up to {file}. It holds children's records: keep it private.")
