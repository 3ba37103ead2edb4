"""The Python names that docs/contributing.md lists, with their arguments and fields."""

import inspect
import re
import typing
from contextlib import suppress
from enum import Enum
from importlib import import_module
from pathlib import Path

GUIDE = (Path(__file__).parents[2] / "docs" / "contributing.md").read_text("utf-8")
PURE, _, FOR_APPS = GUIDE.partition("## Public Python names")[2].partition("### Inside a site")
PROJECT = ("sleepingqueens", "lessons", "games")


def listed(section):
    rows = re.findall(r"^\| `([\w.]+)` \| (.+) \|$", section, re.MULTILINE)
    return [(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)]


def lines():
    for module, name in listed(FOR_APPS):
        yield from described(f"{module}.{name}", getattr(import_module(module), name))
    waiting, seen = [], set()
    for module, name in listed(PURE):
        value = getattr(import_module(module), name)
        yield from described(f"{module}.{name}", value)
        waiting += types_in(value)
    # What they take and return is public too, under whatever name it has.
    while waiting:
        if (kind := waiting.pop()) not in seen:
            seen.add(kind)
            for name, value in vars(import_module(kind.__module__)).items():
                if value is kind:
                    yield from described(f"{kind.__module__}.{name}", kind)
            waiting += types_in(kind)


def described(name, value):
    yield name
    if isinstance(value, type) and issubclass(value, Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in value)
    elif inspect.isfunction(value) or isinstance(value, type):
        yield from arguments(name, value)
    if isinstance(value, type):
        yield from ((name, f"{each}()") for each in getattr(value, "__abstractmethods__", ()))
        for attribute, member in members(value):
            yield from described(f"{name}.{attribute}", member)


def arguments(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{name}({each.kind.description})"
            continue
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{name}({each.name} at {place})"
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"{name}({each.name}=)"
        if each.default is each.empty:
            yield name, each.name
        elif isinstance(each.default, str | int | float | None):
            yield f"{name}({each.name}={each.default!r})"


def members(kind):
    for base in kind.__mro__:
        if base.__module__.startswith(PROJECT):
            for name in [*vars(base), *inspect.get_annotations(base)]:
                if not name.startswith("_"):
                    member = inspect.getattr_static(kind, name, None)
                    member = getattr(member, "__func__", getattr(member, "fget", member))
                    yield name, member if inspect.isfunction(member) else None


def types_in(value):
    """The project's classes that a function's or a class's annotations name."""
    hints = []
    for each in [value, *(m for _, m in members(value))] if isinstance(value, type) else [value]:
        with suppress(TypeError):  # A constant has none.
            hints += typing.get_type_hints(each).values()
    while hints:
        hint = hints.pop()
        hints += typing.get_args(hint)
        if isinstance(hint, type) and hint.__module__.startswith(PROJECT):
            yield hint
