"""School years in each country's words. A child's row holds the US grade, whatever the system."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

SYSTEMS = {"england": _("England"), "us": _("United States"), "spain": _("Spain")}
# For a family or class from before there was a choice, until it makes one.
_WITH_NO_SYSTEM = (
    _("Kindergarten · Reception or Year 1"),
    _("Grade 1 · Year 2"),
    _("Grade 2 · Year 3"),
    _("Grade 3 · Year 4"),
    _("Grade 4 · Year 5"),
    _("Grade 5 · Year 6"),
    _("Grade 6 · Year 7"),
)
SCHOOL_YEARS = range(len(_WITH_NO_SYSTEM))
_ZONES = {
    "england": ("Europe/London", "Europe/Belfast", "GB", "GB-Eire"),
    "spain": ("Europe/Madrid", "Atlantic/Canary", "Africa/Ceuta"),
}


def school_year_label(grade: int, system: str = "") -> str:
    match system:
        case "england" if grade:
            return gettext("Year %(year)d") % {"year": grade + 1}
        case "england":
            return gettext("Reception or Year 1")
        case "us":
            return gettext("Grade %(year)d") % {"year": grade} if grade else gettext("Kindergarten")
        case "spain":
            return gettext("Primaria %(year)d") % {"year": grade} if grade else gettext("Infantil")
    return str(_WITH_NO_SYSTEM[grade])


def school_year_choices(system: str = "") -> list[tuple[int, str]]:
    return [(grade, school_year_label(grade, system)) for grade in SCHOOL_YEARS]


def likely_system(time_zone: str) -> str:
    return next((system for system, zones in _ZONES.items() if time_zone in zones), "us")


def year_system_field(current: str) -> forms.ChoiceField:
    unset: list[tuple[str, Any]] = [] if current else [("", _("Not chosen yet"))]
    return forms.ChoiceField(
        label=_("School years"),
        help_text=_(
            "Names the years, and sets the level at which each starts. Nobody’s age changes."
        ),
        choices=[*unset, *SYSTEMS.items()],
        required=False,
    )
