"""Keeps a × or ÷ that somebody typed, in a name or on a card, from being swapped."""

import re
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from django.db import models
from django.utils.html import escape
from django.utils.safestring import SafeString

# A name that is put into a sentence becomes plain text, so names are also noted as they are read.
names_read: ContextVar[set[str]] = ContextVar("names_read")
# Hebrew, Arabic and their kin, and the marks that turn other writing round.
RIGHT_TO_LEFT = re.compile(
    r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
    r"\u200f\u202b\u202e\u2067]"
)


class OwnWords(str):
    """Templates write its signs as character references, which `signs.in_html` passes over."""

    def __html__(self) -> SafeString:
        return SafeString(escape(self).replace("×", "&#215;").replace("÷", "&#247;"))

    def __str__(self) -> str:
        return self


def own_words(text: str) -> str:
    return OwnWords(text) if "×" in text or "÷" in text else text


if TYPE_CHECKING:
    _CharField = models.CharField[str, str]
else:
    _CharField = models.CharField


class NameField(_CharField):
    """A CharField for what people call things."""

    def from_db_value(self, value: str | None, *_: object) -> str | None:
        if value is None or value.isascii():
            return value
        name = own_words(value)
        # Without a letter, as in "× 7", it could not be told from our own maths.
        has_signs = isinstance(name, OwnWords) and any(map(str.isalpha, name))
        if has_signs or RIGHT_TO_LEFT.search(name):
            names_read.get(set()).add(name)
        return name

    def deconstruct(self) -> Any:
        # The column is an ordinary one, so migrations need not know.
        name, _path, args, kwargs = super().deconstruct()
        return name, "django.db.models.CharField", args, kwargs
