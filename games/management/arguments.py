"""Argument handling for the commands that need only the rules."""

from collections.abc import Iterable

from lessons.maths.operations import Operation
from sleepingqueens.management.standalone import bad_input


def names(option: str, text: str, choices: Iterable[str]) -> list[str]:
    known = list(choices)
    given = [name.strip().lower() for name in text.split(",")]
    for name in given:
        if name not in known:
            raise bad_input(f"{option} takes {', '.join(known)}, not {name!r}.")
    return given


def operations(text: str) -> tuple[Operation, ...]:
    return tuple(map(Operation, dict.fromkeys(names("--operations", text, Operation))))
