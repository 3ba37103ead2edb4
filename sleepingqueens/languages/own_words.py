"""Keeps a × or ÷ that somebody typed, in a name or on a card, from being swapped."""

from typing import TYPE_CHECKING, Any

from django.db import models
from django.utils.html import escape
from django.utils.safestring import SafeString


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
        return value and own_words(value)

    def deconstruct(self) -> Any:
        # The column is an ordinary one, so migrations need not know.
        name, _path, args, kwargs = super().deconstruct()
        return name, "django.db.models.CharField", args, kwargs
