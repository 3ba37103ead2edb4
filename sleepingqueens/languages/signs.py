"""Code, records and catalogues write × and ÷. `shown` gives our maths in the reader's signs.

A setting is two characters, the sign for times and the sign for divide; empty means × and ÷.
As with a language, one is active at a time. What people typed never goes through `shown`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils.functional import lazy

USUAL = "×÷"
SETTINGS = (USUAL, "×:", "·÷", "·:")

_active = ContextVar("signs", default=USUAL)


def shown(maths: object, setting: str = "") -> str:
    times, divide = tuple(setting or active())
    return str(maths).replace("×", times).replace("÷", divide)


shown_lazily = lazy(shown, str)


def choices() -> list[tuple[str, str]]:
    return [(each, shown("7 × 8 = 56,  56 ÷ 7 = 8", each)) for each in SETTINGS]


def active() -> str:
    return str(_active.get()) or USUAL


def activate(setting: str) -> None:
    """For the rest of this request, in place of the visitor's own."""
    _active.set(setting)


@contextmanager
def override(setting: str) -> Iterator[None]:
    """Nothing activated inside outlasts it. A lazy setting is not read until it is needed."""
    token = _active.set(setting)
    try:
        yield
    finally:
        _active.reset(token)
