"""Who is reading: their language and signs, and their browser's language."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from django.http import HttpRequest
from django.utils import translation

from sleepingqueens.languages import signs

_browser = ContextVar("browser_language", default="")


class Reader(NamedTuple):
    """Whoever is at one browser."""

    language: str
    browser_language: str
    signs: str = ""


@contextmanager
def reading(reader: Reader) -> Iterator[None]:
    token = _browser.set(reader.browser_language)
    try:
        with translation.override(reader.language), signs.override(reader.signs):
            yield
    finally:
        _browser.reset(token)


def browser_language() -> str:
    return _browser.get() or translation.get_language()


def impose(request: HttpRequest, language: str) -> None:
    """For a page that a class's setting decides, if it has one. The page offers no switch."""
    if language:
        translation.activate(language)
        vars(request)["language_imposed"] = True
