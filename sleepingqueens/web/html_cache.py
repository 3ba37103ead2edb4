"""Keeps pieces of HTML that live screens draw again and again."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import fields, is_dataclass
from datetime import date
from enum import Enum
from functools import lru_cache, wraps
from types import NoneType
from typing import Any, ParamSpec, TypeVar, cast
from uuid import UUID

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from msgspec import Struct, structs

from sleepingqueens.languages import signs

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_SIMPLE = (str, int, NoneType, UUID, Enum, date, float)


def remembered(most: int) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """`lru_cache` for a function of frozen values, kept apart by language and signs."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @lru_cache(maxsize=most)
        def for_reader(language: str, setting: str, *arguments: Any, **named: Any) -> Result:
            _require_frozen((*arguments, *named.values()))
            return function(*arguments, **named)

        @wraps(function)
        def recall(*arguments: Any, **named: Any) -> Result:
            if settings.DEBUG:
                # So that an edited template shows at once.
                _require_frozen((*arguments, *named.values()))
                return function(*arguments, **named)
            return for_reader(get_language(), signs.active(), *arguments, **named)

        return cast(Callable[Arguments, Result], recall)

    return decorate


@remembered(8192)
def fragment(template: str, **context: Hashable) -> SafeString:
    """The key is all that the template receives, so it cannot show what the key leaves out.

    What is slow to work out belongs in a property of a value, which only a new drawing reads.
    """
    return mark_safe(render_to_string(template, context))


def _require_frozen(values: Iterable[object]) -> None:
    """Being hashable is not enough: a model is equal to its own older self."""
    for value in values:
        if not isinstance(value, _SIMPLE):
            _require_frozen(_parts_of(value))


def _parts_of(value: Any) -> Iterable[object]:
    if isinstance(value, tuple | frozenset):
        return value
    if isinstance(value, Struct) and value.__struct_config__.frozen:
        return structs.astuple(value)
    if is_dataclass(value) and cast(Any, value).__dataclass_params__.frozen:
        return [getattr(value, field.name) for field in fields(value)]
    raise TypeError(f"A {type(value).__name__} can change, so it cannot be the key of a cache.")
