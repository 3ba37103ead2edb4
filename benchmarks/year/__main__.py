"""Builds a year's school in a data folder, or brings the one there up to this code's tables."""

import argparse
import os
from pathlib import Path

import django


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="new, or made by this command")
    folder = parser.parse_args().folder
    ours = folder / "a-years-school"
    if any(folder.glob("*")) and not ours.exists():
        parser.error(f"{folder} holds something else")
    folder.mkdir(parents=True, exist_ok=True)
    ours.touch()
    os.environ.pop("DATABASE_URL", None)
    os.environ["SLEEPINGQUEENS_DATA_DIR"] = str(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "sleepingqueens.settings"
    django.setup()
    from django.core.management import call_command
    from django.core.management.commands import migrate
    from django.db import connection

    from benchmarks.year import school
    from sleepingqueens.accounts.models import Child
    from sleepingqueens.management import data_folder

    # Django's own, which takes no backup first.
    with data_folder.opened():
        call_command(migrate.Command(), verbosity=0)
    if not Child.objects.exists():
        school.build()
    connection.close()


if __name__ == "__main__":
    main()
