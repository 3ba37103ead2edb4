"""The file that a command is given."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management.base import CommandError

from lessons.rosters.limits import MOST_BYTES, Unreadable


@contextmanager
def list_in(file: str) -> Iterator[bytes]:
    """Its bytes, to one past the limit. A reader's refusal becomes the command's."""
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            yield source.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    except Unreadable as refusal:
        raise CommandError(refusal.message) from refusal
