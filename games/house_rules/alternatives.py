"""The choices that one row of the editor offers, each with the other rows left as they are."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.house_rules.rows import Row, differing
from games.queens.rules import MAX_QUESTIONS, Rules
from lessons.maths.operations import Operation

SHORT_GAME_QUEENS = 3
_OPERATION_NAMES = {
    Operation.ADD: _("Add"),
    Operation.SUB: _("Subtract"),
    Operation.MUL: _("Multiply"),
    Operation.DIV: _("Divide"),
}

Changes = dict[str, object]


@dataclass(frozen=True)
class Alternative:
    name: str
    rules: Rules
    is_chosen: bool


def alternatives(rules: Rules, row: Row) -> list[Alternative]:
    """Leaves out a choice that makes no game, such as too few queens for the goal."""
    found = []
    for name, changes in _choices(row):
        try:
            changed = replace(rules, **changes)
        except ValueError:
            continue
        found.append(Alternative(name, changed, not differing(rules, changed)))
    if not any(each.is_chosen for each in found):
        found.append(Alternative(gettext("Your choice"), rules, True))
    return found


def _choices(row: Row) -> Iterator[tuple[str, Changes]]:
    match row.key:
        case "operations":
            yield gettext("Own plan"), {"own_operations": True, "operations": Rules().operations}
            for each in Operation:
                yield str(_OPERATION_NAMES[each]), {"own_operations": False, "operations": (each,)}
        case "questions":
            for count in range(MAX_QUESTIONS + 1):
                name = ngettext("%(n)d question a turn", "%(n)d questions a turn", count)
                yield name % {"n": count}, {"questions": count}
        case "goal":
            usual: Changes = {"goal_queens": None, "goal_points": None, "queens_only": False}
            short = ngettext("%(count)d queen", "%(count)d queens", SHORT_GAME_QUEENS)
            yield short % {"count": SHORT_GAME_QUEENS}, usual | {"goal_queens": SHORT_GAME_QUEENS}
            yield gettext("As usual"), usual
            yield gettext("Only queens count, not points"), usual | {"queens_only": True}
        case _:
            yield gettext("Off"), {row.key: False}
            yield gettext("On"), {row.key: True}
