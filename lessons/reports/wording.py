"""The dashboards' own words."""

from collections.abc import Sequence

from django.utils.translation import gettext

from lessons.maths.families import FactFamily
from lessons.maths.levels import Level
from lessons.maths.operations import Operation
from lessons.practice.wording import family_name
from lessons.reports.knowledge import Grasp
from sleepingqueens.languages import signs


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
