"""The text of a double-click launcher, for each system."""

import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import PurePath

NAME = "Sleeping Queens"


def shell_script(folder: PurePath, command: Sequence[str], variables: Mapping[str, str]) -> str:
    """After a failure it waits, or its window would close on the reason."""
    exports = "".join(f"export {name}={shlex.quote(value)}\n" for name, value in variables.items())
    return (
        f"#!/bin/sh\n{exports}cd {shlex.quote(str(folder))} && {shlex.join(command)} && exit\n"
        "echo 'Press Enter to close.'\nread -r _\nexit 1\n"
    )


def batch_file(folder: PurePath, command: Sequence[str], variables: Mapping[str, str]) -> str:
    lines = [
        "@echo off",
        # So that the rest of this file is read as UTF-8.
        "chcp 65001 >nul",
        f"title {NAME}",
        *(f'set "{name}={value}"' for name, value in variables.items()),
        f'cd /d "{folder}"',
        " ".join(f'"{word}"' for word in command),
        "if errorlevel 1 pause",
    ]
    return "".join(line.replace("%", "%%") + "\r\n" for line in lines)


def desktop_entry(script: PurePath, icon: PurePath) -> str:
    # The argument's own escapes, then those of the file, and then its field codes.
    quoted = re.sub(r'(["`$\\])', r"\\\1", str(script)).replace("\\", "\\\\").replace("%", "%%")
    return (
        f"[Desktop Entry]\nType=Application\nName={NAME}\nIcon={icon}\n"
        f'Exec=sh "{quoted}"\nTerminal=true\nCategories=Education;\n'
    )
