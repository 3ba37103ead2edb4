"""Code, records and catalogues write × and ÷. A reader's own signs are swapped in on the way out.

A setting is two characters, the sign for times and the sign for divide; empty means × and ÷.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .own_words import OwnWords

USUAL = "×÷"
SETTINGS = (USUAL, "×:", "·÷", "·:")

# What a form will send back, and a name set apart, are somebody's own words.
_SIGN_OR_OWN_WORDS = re.compile(
    r'[×÷]| value="[^"]*"|<textarea\b.*?</textarea>|<bdi\b.*?</bdi>', re.DOTALL
)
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
    """Nothing is activated at its start, and nothing activated inside outlasts it."""
    token = _active.set("")
    try:
        yield
    finally:
        _active.reset(token)


def in_text(text: str, setting: str) -> str:
    return text.translate(str.maketrans(USUAL, setting or USUAL))


def shown(text: str) -> str:
    """For our own maths in a place that is left as typed: a field's value, or a message."""
    return in_text(text, activated())


def in_html(html: str, setting: str) -> str:
    if setting in ("", USUAL):
        return html
    swaps = dict(zip(USUAL, setting, strict=True))
    return _SIGN_OR_OWN_WORDS.sub(lambda found: swaps.get(found[0], found[0]), html)
