"""The dashboards' own words."""

from collections.abc import Sequence

from django.utils.translation import gettext, gettext_lazy

from lessons.maths.families import FactFamily
from lessons.maths.levels import Level
from lessons.maths.operations import Operation
from lessons.practice.wording import family_name, level_name
from lessons.reports.knowledge import Grasp
from sleepingqueens.languages import signs

# In the order of `growth.Growth`.
GROWTH = [
    {
        "name": gettext_lazy("Learnt"),
        "rule": gettext_lazy("Missed or helped when first met, and known now."),
    },
    {
        "name": gettext_lazy("Already knew"),
        "rule": gettext_lazy("Right from the first try, and now shown to be known."),
    },
    {
        "name": gettext_lazy("Grew quicker"),
        "rule": gettext_lazy("Known, and now takes two thirds of the time or less."),
    },
    {
        "name": gettext_lazy("May have faded"),
        "rule": gettext_lazy("Known, but not met for three weeks or more."),
    },
]


def grasp_names() -> dict[Grasp, str]:
    return {
        Grasp.STRUGGLING: gettext("Needs teaching"),
        Grasp.GROWING: gettext("On the way"),
        Grasp.SECURE: gettext("Secure"),
        Grasp.FLUENT: gettext("Fluent"),
        Grasp.THIN: gettext("Too little evidence"),
        Grasp.UNSEEN: gettext("Not seen"),
    }


def short_family_name(family: FactFamily) -> str:
    if family.table and _stands_alone(family.operation):
        return f"{family.operation.sign}{family.table}"
    return family_name(family)


def short_level_name(level: Level) -> str:
    if level.topics:
        return f"{short_level_name(level.base)} …" if level.base else level_name(level)
    if level.within:
        return gettext("Within %(most)d") % {"most": level.within}
    tables = sorted(set(level.tables))
    is_run = len(tables) > 2 and tables == list(range(tables[0], tables[-1] + 1))
    numbers = f"{tables[0]}–{tables[-1]}" if is_run else ", ".join(map(str, tables))
    if _stands_alone(level.operation):
        return f"{level.operation.sign} {numbers}"
    return gettext("By %(numbers)s") % {"numbers": numbers}


def _stands_alone(operation: Operation) -> bool:
    """With no number before it, · reads as a decimal point or a bullet, and : as punctuation."""
    return signs.shown(operation.sign) == operation.sign


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return gettext("%(others)s and %(last)s") % {"others": ", ".join(items[:-1]), "last": items[-1]}
