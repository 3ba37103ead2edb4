"""Argument handling for the commands that need only the rules."""

from collections.abc import Iterable
from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError, CommandParser

from lessons.maths.operations import Operation

BAD_INPUT = 2


class RulesCommand(BaseCommand):
    """Touches no database or data folder, and reports a bad argument in one line."""

    requires_system_checks: list[str] = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)

        def error(message: str) -> NoReturn:
            parser.exit(BAD_INPUT, f"{subcommand}: {message}\n")

        if parser.called_from_command_line:
            parser.error = error  # type: ignore[method-assign]
        return parser


def bad_input(message: str) -> CommandError:
    return CommandError(message, returncode=BAD_INPUT)


def names(option: str, text: str, choices: Iterable[str]) -> list[str]:
    known = list(choices)
    given = [name.strip().lower() for name in text.split(",")]
    for name in given:
        if name not in known:
            raise bad_input(f"{option} takes {', '.join(known)}, not {name!r}.")
    return given


def operations(text: str) -> tuple[Operation, ...]:
    return tuple(map(Operation, dict.fromkeys(names("--operations", text, Operation))))
