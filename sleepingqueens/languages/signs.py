"""Code, records and catalogues write × and ÷. A reader's own signs are swapped in on the way out.

A setting is two characters, the sign for times and the sign for divide; empty means × and ÷.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils.html import escape

from sleepingqueens.languages.full_stops import undoubled
from sleepingqueens.languages.isolation import isolated
from sleepingqueens.languages.own_words import OwnWords, names_read

USUAL = "×÷"
SETTINGS = (USUAL, "×:", "·÷", "·:")

# What a form will send back, and a name set apart, are somebody's own words.
_LEFT_AS_TYPED = (' value="[^"]*"', r"<textarea\b.*?</textarea>", r"<bdi\b.*?</bdi>")
_active = ContextVar("signs", default="")


def choices() -> list[tuple[str, str]]:
    return [(each, OwnWords(in_text("7 × 8 = 56,  56 ÷ 7 = 8", each))) for each in SETTINGS]


def activate(setting: str) -> None:
    """For the rest of this request or stream, in place of the visitor's own."""
    _active.set(setting or USUAL)


def activated() -> str:
    return _active.get()


@contextmanager
def scope() -> Iterator[None]:
    """Goes around one request, letter or job of a stream. Nothing activated outlasts it."""
    active, names = _active.set(""), names_read.set(set())
    try:
        yield
    finally:
        _active.reset(active)
        names_read.reset(names)


def in_html(html: str, setting: str) -> str:
    return isolated(_swapped(undoubled(html), setting, _LEFT_AS_TYPED))


def in_text(text: str, setting: str) -> str:
    return _swapped(undoubled(text), setting, ())


def shown(text: str) -> str:
    """For our own maths in a place that is left as typed: a field's value, or a message."""
    return in_text(text, activated())


def _swapped(text: str, setting: str, kept: tuple[str, ...]) -> str:
    if setting in ("", USUAL):
        return text
    names = [each for name in names_read.get(set()) for each in (name, escape(name))]
    patterns = [*kept, *map(re.escape, sorted(names, key=len, reverse=True)), *USUAL]
    swaps = dict(zip(USUAL, setting, strict=True))
    return re.sub("|".join(patterns), lambda it: swaps.get(it[0], it[0]), text, flags=re.DOTALL)
