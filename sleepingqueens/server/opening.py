"""`serve --open`: the first click of a launcher starts the site, and any other only opens it."""

import time
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from sleepingqueens.server import in_use

# A first start, or an upgrade, may be under way.
PATIENCE_SECONDS = 600


@contextmanager
def is_first() -> Iterator[bool]:
    """False once the site is being served by another process."""
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    deadline = time.monotonic() + PATIENCE_SECONDS
    with ExitStack() as held:
        while not (served := _is_served()):
            try:
                held.enter_context(in_use.file_lock(settings.DATA_DIR / "opening"))
                break
            except in_use.Held:
                if time.monotonic() > deadline:
                    raise ImproperlyConfigured(
                        "The site is still starting. Try again later."
                    ) from None
        yield not served


def show(url: str) -> None:
    if not webbrowser.open(url):
        print("No browser could be opened. Open the address above in one.", flush=True)


def _is_served() -> bool:
    try:
        with in_use.site_stopped("open it"):
            return False
    except ImproperlyConfigured:
        return True
