"""What `--help` says: the project's own commands and options, without Django's."""

import textwrap

from django.core.management import BaseCommand, get_commands, load_command_class

GROUPS = {
    "Running a site": [
        "serve",
        "shortcut",
        "reset_password",
        "import_roster",
        "import_school",
        "send_weekly_email",
    ],
    "Looking after its data": ["backup", "restore", "verify"],
    "Trying things out": ["demo", "simulate", "check_equation", "levels", "tables_check"],
}
DJANGOS_OPTIONS = {
    "--version",
    "--verbosity",
    "--settings",
    "--pythonpath",
    "--traceback",
    "--no-color",
    "--force-color",
}
OPENING = """\
usage: sleepingqueens [COMMAND] [OPTIONS]

Maths-fact practice inside a card game. With no command, it serves the site.
"""
CLOSING = """\
sleepingqueens COMMAND --help    lists a command's options
sleepingqueens help --commands   lists Django's commands too
sleepingqueens --version         names this release

Settings are environment variables, and none is required. docs/commands.md in
the project's repository lists them."""


def overview() -> str:
    parts = [OPENING]
    for heading, names in GROUPS.items():
        parts.append("\n".join([f"{heading}:", *map(_line, names), ""]))
    return "\n".join([*parts, CLOSING])


def hide_djangos_options() -> None:
    """They still work. Listed, they would outnumber every command's own."""
    BaseCommand.suppressed_base_arguments = DJANGOS_OPTIONS


def _line(name: str) -> str:
    first_sentence = load_command_class(get_commands()[name], name).help.partition(". ")[0]
    lead = f"  {name:<19}"
    return textwrap.fill(
        first_sentence.removesuffix("."), 79, initial_indent=lead, subsequent_indent=" " * len(lead)
    )
