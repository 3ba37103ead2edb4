"""The site's secret key: from the environment, or else from a file in the data folder."""

import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from sleepingqueens.conf import disk, environment

VARIABLE = "SLEEPINGQUEENS_SECRET_KEY"
FILE_NAME = "secret_key"
MIN_LENGTH = 32


def generate() -> str:
    return secrets.token_urlsafe(50)


def find(folder: Path) -> str | None:
    source, key = VARIABLE, environment.text(VARIABLE)
    if not key:
        file = folder / FILE_NAME
        try:
            source, key = str(file), file.read_text("utf-8", errors="replace").strip()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise ImproperlyConfigured(f"Cannot read {file}: {error.strerror}.") from error
    if len(key) < MIN_LENGTH:
        raise ImproperlyConfigured(f"{source} must hold at least {MIN_LENGTH} characters.")
    return key


def create(folder: Path) -> str:
    return store(folder, generate())


def store(folder: Path, key: str) -> str:
    # Always the same name, so that the next try takes up a draft that a kill left.
    draft = folder / f"{FILE_NAME}.new"
    draft.touch(mode=0o600)
    draft.write_text(key + "\n", "utf-8")
    disk.put_in_place(draft, folder / FILE_NAME)
    return key
