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


@cache
def time_zone_choices() -> list[tuple[str, str]]:
    names = zoneinfo.available_timezones() - {"localtime", "Factory"}
    return [(name, name.replace("_", " ")) for name in sorted(names)]


def known_time_zone(name: str) -> str:
    """`name` if it is a time zone, otherwise UTC. For a browser's guess."""
    return name if name in dict(time_zone_choices()) else "UTC"
