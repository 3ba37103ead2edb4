"""The dashboards' own words."""

from collections.abc import Sequence

from django.utils.translation import gettext

from lessons.maths.families import Family
from lessons.maths.levels import Level
from lessons.practice.wording import family_name

from .knowledge import Grasp


def grasp_names() -> dict[Grasp, str]:
    return {
        Grasp.STRUGGLING: gettext("Needs teaching"),
        Grasp.GROWING: gettext("On the way"),
        Grasp.SECURE: gettext("Secure"),
        Grasp.FLUENT: gettext("Fluent"),
        Grasp.THIN: gettext("Too little evidence"),
        Grasp.UNSEEN: gettext("Not seen"),
    }


def short_family_name(family: Family) -> str:
    return f"{family.operation.sign}{family.table}" if family.table else family_name(family)


def short_level_name(level: Level) -> str:
    if level.within:
        return gettext("Within %(most)d") % {"most": level.within}
    tables = sorted(set(level.tables))
    if len(tables) > 2 and tables == list(range(tables[0], tables[-1] + 1)):
        return f"{level.operation.sign} {tables[0]}–{tables[-1]}"
    return f"{level.operation.sign} {', '.join(map(str, tables))}"


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return gettext("%(others)s and %(last)s") % {"others": ", ".join(items[:-1]), "last": items[-1]}
