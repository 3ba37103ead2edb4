"""The `sleepingqueens` command."""

import io
import os
import sqlite3
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from sleepingqueens import __version__
from sleepingqueens.conf import environment
from sleepingqueens.management import command_help
from sleepingqueens.server import garbage

MIGRATE_ONLY_LOOKS = {"-h", "--help", "--check", "--plan"}


def main() -> None:
    arguments = with_default_command(sys.argv[1:])
    if arguments[0] in ("--version", "version"):
        print(__version__)
        return
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe may have no way to write − or a child's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    garbage.collect_less_often()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sleepingqueens.settings")
    if arguments[0] == "makemigrations":
        # It compares code with code, but would open or create the site's database.
        os.environ["DATABASE_URL"] = "sqlite://:memory:"
    try:
        django.setup()
        if arguments in (["-h"], ["--help"], ["help"]):
            print(command_help.overview())
            return
        command_help.hide_djangos_options()
        if arguments[0] == "migrate" and MIGRATE_ONLY_LOOKS.isdisjoint(arguments):
            _migrate_with_a_backup(arguments)
            return
        execute_from_command_line(["sleepingqueens", *arguments])
    except (ImproperlyConfigured, DatabaseError, sqlite3.Error) as error:
        if "--traceback" in arguments:
            raise
        sys.exit(str(error) if isinstance(error, ImproperlyConfigured) else _explain(error))


def with_default_command(arguments: list[str]) -> list[str]:
    if arguments and (arguments[0] in ("-h", "--help", "--version") or arguments[0][:1] != "-"):
        return arguments
    return ["serve", *arguments]


def _migrate_with_a_backup(arguments: list[str]) -> None:
    """Whoever knows Django will type this in an upgrade, and must be no worse off."""
    from sleepingqueens.db import upgrade
    from sleepingqueens.management import data_folder

    with data_folder.changed_by_hand(print):
        upgrade.WholeMigration().run_from_argv(["sleepingqueens", *arguments])


def _explain(error: Exception) -> str:
    database = settings.DATABASES["default"]
    cause = " ".join(str(error).split()).rstrip(".?")
    line = f"Cannot use the database {database['NAME']}: {cause}."
    never_served = database["ENGINE"] == environment.SQLITE and not settings.DATA_DIR.exists()
    if never_served or "no such" in cause:
        line += " Run `sleepingqueens serve` once to set it up."
    elif "malformed" in cause or "not a database" in cause:
        line += " `sleepingqueens restore FILE` replaces it with a backup."
    return line
