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

CLASS = (
    _tab(
        _("Today"),
        "play",
        Page(
            "classroom",
            _("Class"),
            "session_new class_roster move_pupils group group_new class_archive",
        ),
        Page("class_cards", _("Sign-in cards")),
        Page("class_cardboard", _("Cardboard game"), "number_cards rules_sheet"),
    ),
    _tab(
        _("Progress"),
        "chart",
        Page("class_report", _("Report"), "class_sheet pupil_sheets class_certificates"),
        Page("class_growth", _("Growth")),
        Page("session_list", _("Sessions"), "session_summary"),
        Page("class_history", _("History")),
        Page("class_export", _("Spreadsheets")),
    ),
    _tab(
        _("Plans"),
        "bulb",
        Page("class_plan", _("Plan")),
        Page("class_schedule", _("Week by week")),
        Page("class_check_up", _("Check-up")),
        Page("class_checks", _("Timed checks")),
    ),
    _tab(_("Assignments"), "home", Page("class_assignments", _("Assignments"))),
    _tab(
        _("Settings"),
        "settings",
        Page("class_settings", _("Class settings")),
        Page("house_choice", _("House rules")),
        Page("class_guardians", _("Guardians"), "guardian_slips"),
    ),
)
CHILD = (
    _tab(
        _("Progress"),
        "chart",
        Page("child_report", _("Report"), "child_sheet child_certificate"),
        Page("child_history", _("History")),
        Page("child_tea_party", _("Tea Party")),
    ),
    _tab(
        _("Plans"),
        "bulb",
        Page("child_plan", _("Plan")),
        Page("child_check_up", _("Check-up")),
        Page("child_checks", _("Timed checks")),
    ),
    _tab(_("Assignments"), "home", Page("child_assignments", _("Assignments"))),
    _tab(
        _("Details"),
        "pencil",
        Page("edit_child", _("Name and picture")),
        Page("pupil", _("Name and card"), "merge_pupil"),
        Page("child_data", _("Data"), "strike"),
        Page("child_export", _("Spreadsheets")),
    ),
)
# What is left to the teacher of an archived class, once the child has moved on.
FORMER_PUPIL = {"child_report", "child_history", "pupil", "child_export"}
