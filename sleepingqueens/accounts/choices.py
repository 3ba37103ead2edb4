"""What an adult picks from when describing a child or a place."""

import zoneinfo
from functools import cache

from django.utils.translation import gettext_lazy as _

AVATARS = {
    "fox": _("Fox"),
    "owl": _("Owl"),
    "bear": _("Bear"),
    "rabbit": _("Rabbit"),
    "panda": _("Panda"),
    "frog": _("Frog"),
    "lion": _("Lion"),
    "penguin": _("Penguin"),
    "cat": _("Cat"),
    "dog": _("Dog"),
    "koala": _("Koala"),
    "tiger": _("Tiger"),
    "pig": _("Pig"),
    "monkey": _("Monkey"),
    "unicorn": _("Unicorn"),
    "turtle": _("Turtle"),
}

# By US grade. Each is whole, since another language names its own country's years.
_SCHOOL_YEAR_LABELS = (
    _("Kindergarten · Reception or Year 1"),
    _("Grade 1 · Year 2"),
    _("Grade 2 · Year 3"),
    _("Grade 3 · Year 4"),
    _("Grade 4 · Year 5"),
    _("Grade 5 · Year 6"),
    _("Grade 6 · Year 7"),
)
SCHOOL_YEARS = range(len(_SCHOOL_YEAR_LABELS))


def school_year_label(grade: int) -> str:
    return str(_SCHOOL_YEAR_LABELS[grade])


def school_year_choices() -> list[tuple[int, str]]:
    return [(grade, school_year_label(grade)) for grade in SCHOOL_YEARS]


@cache
def time_zone_choices() -> list[tuple[str, str]]:
    names = zoneinfo.available_timezones() - {"localtime", "Factory"}
    return [(name, name.replace("_", " ")) for name in sorted(names)]


def known_time_zone(name: str) -> str:
    """`name` if it is a time zone, otherwise UTC. For a browser's guess."""
    return name if name in dict(time_zone_choices()) else "UTC"
