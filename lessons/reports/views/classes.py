from collections import Counter
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lessons.history.viewpoints import zone_name
from lessons.maths.operations import Operation
from lessons.reports import findings
from lessons.reports.curriculum import progress_by_level
from lessons.reports.diaries import diaries_of
from lessons.reports.growth import growth_of
from lessons.reports.heat_map import heat_map
from lessons.reports.knowledge import Pupil, pupils_of
from lessons.reports.periods import Period
from lessons.reports.printout_language import Paper
from lessons.reports.printouts import certificates_for, child_sheets
from lessons.reports.selection import selection_of
from lessons.reports.tallies import Tally
from lessons.reports.wording import GROWTH, grasp_names
from sleepingqueens.accounts.access import adult_required
from sleepingqueens.classes import access

DAYS, QUIET_DAYS = 28, 7
ROWS_A_SHEET = 32


class ClassPage:
    """What every page about a class starts from."""

    def __init__(self, request: HttpRequest, classroom_id: int) -> None:
        self.request = request
        self.classroom = access.classroom_or_404(request, classroom_id)
        self.zone = ZoneInfo(self.classroom.time_zone)
        self.selection = selection_of(
            request, self.zone, DAYS, self.classroom, self.classroom.archived_at
        )
        self.children = access.pupils_of(self.classroom)
        if group := self.selection.group:
            members = set(group.children.values_list("pk", flat=True))
            self.children = [child for child in self.children if child.pk in members]

    def render(self, template: str, context: dict[str, Any]) -> HttpResponse:
        shared = {"classroom": self.classroom, "selection": self.selection}
        shared |= {"children": self.children, "zone": zone_name(self.zone)}
        return render(self.request, f"reports/{template}.html", shared | context)

    def figures(self, *, printed: bool = False) -> dict[str, Any]:
        """A printout is of one operation, and of what was known when its dates ended."""
        period, operation = self.selection.period, self.selection.operation
        until = period.end_in(self.zone) if printed else None
        pupils = pupils_of(self.children, self.classroom, until)
        diaries = list(diaries_of(self.children, self.zone, period, every_day=False).values())
        tallies = [diary.tally(period, operation) for diary in diaries]
        mapped = operation or self._operation_to_map(pupils, tallies)
        if printed:
            tallies = [diary.tally(period, mapped) for diary in diaries]
        sort = self.request.GET.get("sort", "")
        return {
            "pupils": pupils,
            "diaries": diaries,
            "tallies": tallies,
            "map": heat_map(pupils, tallies, diaries, mapped, sort),
            "grasps": grasp_names(),
            "hardest": findings.hardest_facts(tallies),
        }

    def _operation_to_map(self, pupils: list[Pupil], tallies: list[Tally]) -> Operation:
        """The tab that was chosen; else the most practised, or failing that the most planned."""
        for operation in Operation:
            if operation == self.request.GET.get("map"):
                return operation
        planned = Counter(each for pupil in pupils for each in pupil.plan.operations)
        tried = findings.tries_by_operation(tallies)
        return max(Operation, key=lambda each: (tried[each], planned[each]))


@adult_required
def dashboard(request: HttpRequest, classroom_id: int) -> HttpResponse:
    page = ClassPage(request, classroom_id)
    return page.render("class", _overview(page))


def _overview(page: ClassPage) -> dict[str, Any]:
    context = page.figures()
    # A template's context is a cycle, so it waits for the collector. These are large, and left out
    # of it they are freed at once.
    pupils, tallies, diaries = context.pop("pupils"), context.pop("tallies"), context.pop("diaries")
    selection = page.selection
    period, operation = selection.period, selection.operation
    lately = Period.ending(min(period.until, selection.today), min(period.days, QUIET_DAYS))
    quiet = [
        (child, diary.last_practised)
        for child, diary in zip(page.children, diaries, strict=True)
        if (diary.last_practised or date.min) < lately.since
    ]
    learnt = sum(len(pupil.learnt(period, page.zone, operation)) for pupil in pupils)
    return context | {
        "operations": list(Operation),
        "has_practised": any(pupil.progress.mastery.tracks for pupil in pupils),
        "active": sum(tally.attempts > 0 for tally in tallies),
        "minutes": sum(tally.minutes for tally in tallies),
        "asked": sum(tally.asked for tally in tallies),
        "learnt": learnt,
        "needs": findings.needs(pupils, operation),
        "hard_facts": [hard.fact for hard in context["hardest"]],
        "lately": lately,
        "quiet": sorted(quiet, key=lambda pair: pair[1] or date.min),
        "mistakes": findings.common_mistakes(page.children, tallies),
        "groups": findings.small_groups(pupils, operation),
        "milestones": progress_by_level(pupils, operation, page.classroom.year_system),
    }


@adult_required
def growth(request: HttpRequest, classroom_id: int) -> HttpResponse:
    page = ClassPage(request, classroom_id)
    period, operation = page.selection.period, page.selection.operation
    rows = [
        (pupil.child, growth_of(pupil, period, page.zone, operation))
        for pupil in pupils_of(page.children, page.classroom)
    ]
    return page.render("growth", {"rows": rows, "kinds": GROWTH, "operations": list(Operation)})


@adult_required
def sheet(request: HttpRequest, classroom_id: int) -> HttpResponse:
    page = ClassPage(request, classroom_id)
    context = page.figures(printed=True)
    rows = context["map"].rows
    context["sheets"] = [rows[n : n + ROWS_A_SHEET] for n in range(0, len(rows), ROWS_A_SHEET)]
    return page.render("print/class", context)


@adult_required
def pupil_sheets(request: HttpRequest, classroom_id: int) -> HttpResponse:
    page = ClassPage(request, classroom_id)
    paper = Paper(request)
    sheets = child_sheets(page.children, page.classroom, page.zone, page.selection.period, paper)
    return page.render("print/children", {"sheets": sheets, "paper": paper})


@adult_required
def certificates(request: HttpRequest, classroom_id: int) -> HttpResponse:
    page = ClassPage(request, classroom_id)
    paper = Paper(request)
    sheets = certificates_for(page.children, page.classroom, paper)
    context = {"sheets": sheets, "paper": paper, "left_out": len(page.children) - len(sheets)}
    return page.render("print/certificates", context)
