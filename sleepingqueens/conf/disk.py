"""Making sure that a file survives a power cut."""

import os
import sys
from pathlib import Path

if sys.platform == "darwin":
    import fcntl


def flush(file: Path) -> None:
    with file.open("r+b") as opened:
        if sys.platform == "darwin":
            try:
                # There, fsync leaves the data in the drive's own cache.
                fcntl.fcntl(opened, fcntl.F_FULLFSYNC)
            except OSError:  # Network shares have no such call.
                os.fsync(opened)
        else:
            os.fsync(opened)


def put_in_place(draft: Path, target: Path) -> None:
    """`target` is the old file or the whole new one, whenever the process or the power ends."""
    flush(draft)
    draft.replace(target)
    if sys.platform != "win32":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        except OSError:
            pass  # Some file systems cannot flush a folder, and the file is there all the same.
        finally:
            os.close(folder)
