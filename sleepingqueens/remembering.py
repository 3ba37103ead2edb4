"""Keeps pieces of HTML that live screens draw again and again."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def remembered(most: int) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """`lru_cache` for a function whose result is translated."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @lru_cache(maxsize=most)
        def in_language(language: str, *arguments: Any, **named: Any) -> Result:
            return function(*arguments, **named)

        @wraps(function)
        def recall(*arguments: Any, **named: Any) -> Result:
            return in_language(get_language(), *arguments, **named)

        return cast(Callable[Arguments, Result], recall)

    return decorate


def draw(template: str, **context: object) -> SafeString:
    return mark_safe(render_to_string(template, context))


@remembered(6144)
def fragment(template: str, **context: Hashable) -> SafeString:
    """The context must be frozen values: a model is equal to its own older self."""
    return draw(template, **context)
