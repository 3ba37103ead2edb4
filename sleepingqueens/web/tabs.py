"""The tabs above an adult's pages. A page's route says which it is under."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _


@dataclass(frozen=True)
class Page:
    route: str
    label: Any
    # The routes that are shown as part of it.
    also: str = ""

    def holds(self, route: str) -> bool:
        return route in (self.route, *self.also.split())


@dataclass(frozen=True)
class Tab:
    label: Any
    icon: str
    pages: tuple[Page, ...]

    def holds(self, route: str) -> bool:
        return any(page.holds(route) for page in self.pages)


def _tab(label: Any, icon: str, *pages: Page) -> Tab:
    return Tab(label, icon, pages)


SCHOOL = (
    _tab(
        _("Overview"),
        "chart",
        Page("school", _("This week")),
        Page("school_sheet", _("For the head")),
        Page("school_export", _("Spreadsheets")),
    ),
    _tab(_("Import"), "download", Page("school_import", _("Import"))),
    _tab(_("Staff"), "people", Page("school_staff", _("Staff"), "school_member")),
    _tab(_("New year"), "next", Page("school_new_year", _("New year"))),
    _tab(_("Settings"), "settings", Page("school_settings", _("Settings"))),
)
