from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from sleepingqueens.backups.replacement import restore
from sleepingqueens.management import data_folder
from sleepingqueens.server import in_use


class Command(BaseCommand):
    help = "Replace all of the site's data with a backup. Stop the site first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file made by backup, or before an upgrade")

    def handle(self, *, file: Path, **options: Any) -> None:
        with (
            data_folder.opened(),
            data_folder.one_at_a_time(),
            in_use.site_stopped("restore a backup"),
        ):
            if saved := restore(file):
                self.stdout.write(f"The data that was here is in {saved}")
            data_folder.migrate(self.stdout.write)
        self.stdout.write(f"Restored {file}")
