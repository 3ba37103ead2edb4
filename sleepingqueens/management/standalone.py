"""The base of commands that need no site."""

from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError, CommandParser

BAD_INPUT = 2


class StandaloneCommand(BaseCommand):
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
