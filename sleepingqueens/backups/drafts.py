"""Folders for half-made copies of the site's data, which must not outlast a killed command.

A draft's owner holds a lock in it, so an unlocked one is abandoned. A note in the data folder
leads to each draft that is somewhere else.
"""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from django.conf import settings

from sleepingqueens.server import in_use

PREFIX, SUFFIX = "sleepingqueens-", ".partial"
NOTE_SUFFIX = ".note"
LOCK = "lock"
# A folder that holds nothing yet may be one whose owner is about to lock it.
NEW_SECONDS = 60


@contextmanager
def folder_in(parent: Path) -> Iterator[Path]:
    """For its owner alone, and gone afterwards."""
    clear_abandoned(parent)
    with ExitStack() as stack:
        folder = Path(tempfile.mkdtemp(SUFFIX, PREFIX, parent.absolute()))
        note = settings.DATA_DIR / f"{folder.name}{NOTE_SUFFIX}"
        stack.callback(_remove, folder, note)
        stack.enter_context(in_use.file_lock(folder / LOCK))
        # A site whose own disk is full must still be able to back up to another.
        with suppress(OSError):
            note.write_bytes(bytes(folder))
        yield folder


def clear_abandoned(*also_in: Path) -> None:
    data: Path = settings.DATA_DIR
    for note in data.glob(f"{PREFIX}*{SUFFIX}{NOTE_SUFFIX}"):
        with suppress(OSError):
            folder = Path(os.fsdecode(note.read_bytes()))
            # The note waits while the drive that it names is unplugged.
            named = folder.name == note.stem
            if not named and _is_old(note):
                note.unlink()
            elif named and folder.parent.is_dir() and _is_abandoned(folder):
                _remove(folder, note)
    for parent in {data, data / "backups", *also_in}:
        for folder in parent.glob(f"{PREFIX}*{SUFFIX}"):
            with suppress(OSError):
                if not _is_being_made(folder) and _is_abandoned(folder):
                    _remove(folder, data / f"{folder.name}{NOTE_SUFFIX}")
    # Where release 0.1.0 left its drafts.
    for file in data.glob("backups/tmp????????.partial*"):
        file.unlink(missing_ok=True)
    for file in list(data.glob("tmp????????/backup.sqlite3")):
        shutil.rmtree(file.parent, ignore_errors=True)


def _is_being_made(folder: Path) -> bool:
    return {file.name for file in folder.iterdir()} <= {LOCK} and not _is_old(folder)


def _is_abandoned(folder: Path) -> bool:
    if not folder.exists():
        return True
    try:
        with in_use.file_lock(folder / LOCK, patience=0):
            return True
    except (in_use.Held, sqlite3.Error):
        return False


def _is_old(path: Path) -> bool:
    return abs(time.time() - path.stat().st_mtime) > NEW_SECONDS


def _remove(folder: Path, note: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    if not folder.exists():
        with suppress(OSError):
            note.unlink()
