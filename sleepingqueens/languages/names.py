"""Names inside sentences: one written right to left is set apart, and "Mo R." ends in one stop.

A name that is put into a sentence becomes plain text, so both are done to the finished HTML.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from django.db import models
from django.utils.html import escape

# Hebrew, Arabic and their kin, and the marks that turn other writing round.
_RIGHT_TO_LEFT = re.compile(
    r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
    r"\u200f\u202b\u202e\u2067]"
)
# Characters rather than <bdi>: they are allowed in a title, and scripts copy them with the text.
_START, _END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
# What a form sends back, what is set apart already, and tags.
_PASSED_OVER = (
    r"<textarea\b.*?</textarea>",
    r"<bdi\b.*?</bdi>",
    r'<[^<>]* dir="auto"[^<>]*>[^<]*',
    r"<[^<>]*>",
)
_DOUBLED = re.compile(
    r' value="[^"]*"|<textarea\b.*?</textarea>|\b([^\W\d]+\.)\.(?![./])', re.DOTALL
)

_read_right_to_left: ContextVar[set[str]] = ContextVar("names")

if TYPE_CHECKING:
    _CharField = models.CharField[str, str]
else:
    _CharField = models.CharField


class NameField(_CharField):
    """A CharField for what people call things."""

    def from_db_value(self, value: str | None, *_: object) -> str | None:
        if value and not value.isascii() and _RIGHT_TO_LEFT.search(value):
            _read_right_to_left.get(set()).add(value)
        return value

    def deconstruct(self) -> Any:
        # The column is an ordinary one, so migrations need not know.
        name, _path, args, kwargs = super().deconstruct()
        return name, "django.db.models.CharField", args, kwargs


@contextmanager
def noted() -> Iterator[None]:
    """Goes around one request, or one job of a stream."""
    token = _read_right_to_left.set(set())
    try:
        yield
    finally:
        _read_right_to_left.reset(token)


def need_tidying(html: bytes) -> bool:
    return b".." in html or bool(_read_right_to_left.get(None))


def tidied(html: str) -> str:
    return _isolated(with_one_stop(html))


def with_one_stop(text: str) -> str:
    if ".." not in text:
        return text
    return _DOUBLED.sub(lambda it: it[1] if it[1] and not it[1].islower() else it[0], text)


def _isolated(html: str) -> str:
    names = _read_right_to_left.get(None)
    if not names:
        return html
    any_name = "|".join(map(re.escape, sorted(map(escape, names), key=len, reverse=True)))
    pattern = "|".join([*_PASSED_OVER, rf"(?<!\w)({any_name})(?!\w)"])
    return re.sub(
        pattern, lambda it: f"{_START}{it[1]}{_END}" if it[1] else it[0], html, flags=re.DOTALL
    )
