from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lessons.history.viewpoints import Viewpoint, viewpoint_or_404, zone_name
from lessons.reports import findings
from lessons.reports.diaries import diaries_of
from lessons.reports.grids import grid, operations_of
from lessons.reports.growth import growth_of
from lessons.reports.knowledge import pupils_of
from lessons.reports.periods import Period
from lessons.reports.printout_language import Paper
from lessons.reports.printouts import certificates_for, child_sheets
from lessons.reports.selection import Selection, selection_of
from lessons.reports.sentences import sentences, tip
from lessons.reports.trends import moves_of, trends
from lessons.reports.wording import GROWTH
from sleepingqueens.accounts.access import adult_required
from sleepingqueens.languages import signs

DAYS = 84
SHORTEST_CHART_DAYS = 7


def _start(request: HttpRequest, child_id: UUID) -> tuple[Viewpoint, Selection, dict[str, Any]]:
    seen = viewpoint_or_404(request, child_id)
    signs.activate(seen.signs)
    selection = selection_of(request, seen.zone, DAYS, end=seen.until)
    context = {
        "child": seen.child,
        "classroom": seen.classroom,
        "selection": selection,
        "zone": zone_name(seen.zone),
    }
    return seen, selection, context


@adult_required
def dashboard(request: HttpRequest, child_id: UUID) -> HttpResponse:
    seen, selection, context = _start(request, child_id)
    child, period, only = seen.child, selection.period, selection.operation
    [pupil] = pupils_of([child], seen.classroom)
    diary = diaries_of([child], seen.zone, period)[child.pk]
    tally = diary.tally(period, only)
    operations = [only] if only else operations_of(pupil)
    tallies = {each: diary.tally(period, each) for each in operations}
    shown = next(
        (each for each in operations if each == request.GET.get("show")),
        max(operations, key=lambda each: tallies[each].attempts),
    )
    # A newcomer's charts start with their first day, not with weeks of nothing.
    latest_start = Period.ending(period.until, SHORTEST_CHART_DAYS).since
    first_day = min([*diary.dates[:1], latest_start])
    charted = Period(max(period.since, first_day), period.until)
    moves = moves_of(child, seen.classroom, seen.zone, shown)
    hardest = findings.weak_facts_of(pupil, only)
    context |= {
        "pupil": pupil,
        "has_practised": bool(diary.dates or pupil.progress.mastery.tracks),
        "sentences": sentences(pupil),
        "tip": tip(pupil),
        "tally": tally,
        "days": diary.days_practised(period, only),
        "known": pupil.known(only),
        "learnt": len(pupil.learnt(period, seen.zone, only)),
        "growth": list(zip(GROWTH, growth_of(pupil, period, seen.zone, only), strict=True)),
        "hardest": hardest,
        "weak": [hard.fact for hard in hardest],
        "weak_pools": pupil.weak_pools(only),
        "levels": [
            (each, pupil.level(each), pupil.at_level(pupil.level_met(each)), tallies[each])
            for each in operations
        ],
        "grid": grid(pupil, shown),
        "trends": trends(pupil, diary, charted, seen.zone, shown, moves),
        "mistakes": findings.common_mistakes([child], [tally]),
    }
    return render(request, "reports/child.html", context)


@adult_required
def sheet(request: HttpRequest, child_id: UUID) -> HttpResponse:
    seen, selection, context = _start(request, child_id)
    context["paper"] = paper = Paper(request)
    context["sheets"] = child_sheets(
        [seen.child], seen.classroom, seen.zone, selection.period, paper
    )
    return render(request, "reports/print/children.html", context)


@adult_required
def certificate(request: HttpRequest, child_id: UUID) -> HttpResponse:
    seen, _selection, context = _start(request, child_id)
    context["paper"] = paper = Paper(request)
    context["sheets"] = certificates_for([seen.child], seen.classroom, paper)
    return render(request, "reports/print/certificates.html", context)
