"""`serve --open`: the first click of a launcher starts the site, and any other only opens it."""

import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from sleepingqueens.server import in_use

# A first start, or an upgrade, may be under way.
PATIENCE_SECONDS = 600


@contextmanager
def starting() -> Iterator[None]:
    """Held until the site is served, so that a second click waits for the first."""
    with ExitStack() as held:
        try:
            held.enter_context(in_use.file_lock(settings.DATA_DIR / "opening", PATIENCE_SECONDS))
        except in_use.Held:
            raise ImproperlyConfigured("The site is still starting. Try again later.") from None
        yield


def show(url: str) -> None:
    if not webbrowser.open(url):
        print("No browser could be opened. Open the address above in one.", flush=True)


def is_served() -> bool:
    try:
        with in_use.site_stopped("open it"):
            return False
    except ImproperlyConfigured:
        return True
