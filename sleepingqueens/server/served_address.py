"""Where `serve` last listened, for commands that print a link while it runs."""

from contextlib import suppress

from django.conf import settings

FILE_NAME = "address"
USUAL = "http://127.0.0.1:8000"


def note(address: str) -> None:
    # A full disk must not keep the site from starting.
    with suppress(OSError):
        (settings.DATA_DIR / FILE_NAME).write_text(address + "\n", "utf-8")


def last() -> str:
    try:
        return str((settings.DATA_DIR / FILE_NAME).read_text("utf-8", "replace").strip() or USUAL)
    except OSError:
        return USUAL
