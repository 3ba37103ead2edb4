"""Who is reading: their language, and their browser's."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from django.http import HttpRequest
from django.utils import translation

_browser = ContextVar("browser_language", default="")


class Reader(NamedTuple):
    """Whoever is at one browser."""

    language: str
    browser_language: str


@contextmanager
def reading(reader: Reader) -> Iterator[None]:
    token = _browser.set(reader.browser_language)
    try:
        with translation.override(reader.language):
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
