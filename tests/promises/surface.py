"""All that the promises cover, as lines that a later release must still have.

`python -m tests.promises.surface` prints it. A change that breaks nobody only adds lines under
"offers", and adds none under "needs" for a thing that was already offered.
"""

import json
import os
import re
from pathlib import Path

import django

from tests.promises import python_names, stored_types

RELEASES = Path(__file__).with_name("releases")
PROJECT = ("sleepingqueens", "lessons", "games")


def routes(patterns=None, prefix="/"):
    from django.urls import URLResolver, get_resolver

    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, f"{prefix}{each.pattern}")
        else:
            yield f"{prefix}{each.pattern} {each.name}"


def addresses():
    from sleepingqueens.live import topics

    yield from (f"route {each}" for each in routes())
    yield from (f"route /live/{name}/KEY" for name in topics.registry)


def commands():
    from django.core.management import get_commands, load_command_class

    for name, app in get_commands().items():
        if app.startswith(PROJECT):
            yield (owner := f"command {name}")
            actions = load_command_class(app, name).create_parser("", name)._actions
            placed = [action for action in actions if not action.option_strings]
            for action in actions:
                for flag in action.option_strings or [f"argument {placed.index(action)}"]:
                    yield f"{owner} {flag} {'alone' if action.nargs == 0 else 'with a value'}"
                    yield from (f"{owner} {flag} {choice}" for choice in action.choices or ())
                    if action.required:
                        yield owner, flag


def settings():
    for package in PROJECT:
        for file in Path(__import__(package).__file__).parent.rglob("*.py"):
            read = re.findall(r'\("(SLEEPINGQUEENS_\w+|DATABASE_URL)"[,)]', file.read_text("utf-8"))
            yield from (f"setting {name}" for name in read)


def export_columns():
    from lessons.exports import sheets

    for sheet, columns in {
        "attempts": sheets.ATTEMPT_COLUMNS.split(),
        "mastery": sheets.MASTERY_COLUMNS.split(),
        "class list": sheets.CLASS_LIST_COLUMNS,
    }.items():
        yield from (f"export {sheet} column {n} {name}" for n, name in enumerate(columns))


def models():
    from django.apps import apps

    for model in apps.get_models():
        module = model._meta.app_config.models_module
        if module.__name__.startswith(PROJECT):
            name = f"model {module.__name__}.{model.__name__}"
            if getattr(module, model.__name__, None) is model:
                yield name
            yield from (f"{name}.{field.name}" for field in model._meta.fields)


def surface():
    """A part gives lines that are offered, and pairs of such a line and what it needs."""
    parts = python_names.lines, stored_types.lines, models, commands, settings, export_columns
    lines = {line for part in (*parts, addresses) for line in part()}
    return {
        "offers": sorted(line for line in lines if isinstance(line, str)),
        "needs": sorted(list(line) for line in lines if isinstance(line, tuple)),
    }


def breaks(released, today):
    offered = set(released["offers"])
    gone = [f"Gone: {line}" for line in sorted(offered - set(today["offers"]))]
    return gone + [
        f"Newly needed by {owner}: {what}"
        for owner, what in today["needs"]
        if owner in offered and [owner, what] not in released["needs"]
    ]


def as_text():
    found = surface()
    lists = (",\n".join(json.dumps(line, ensure_ascii=False) for line in found[k]) for k in found)
    return '{{"offers": [\n{}\n], "needs": [\n{}\n]}}\n'.format(*lists)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    print(as_text(), end="")
