"""The adults' pages: setting a timed check, its results, and a form on paper."""

from collections.abc import Sequence
from random import Random
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from lessons.checks import sittings
from lessons.checks.models import Kind, Sitting
from lessons.checks.results import results_of
from lessons.history.viewpoints import viewpoint_or_404
from lessons.maths import papers
from lessons.practice.schedules import members_of
from sleepingqueens.accounts.access import adult_required
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes import door
from sleepingqueens.classes.access import classroom_or_404, group_asked
from sleepingqueens.languages import signs

_LENGTHS = {Kind.TABLES: papers.TABLES_LENGTH, Kind.YEAR: papers.YEAR_LENGTH}
_FORMS = 10_000


@adult_required
def class_checks(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    group = group_asked(request, room)
    if "set" in request.POST and not room.archived_at:
        door.open_door(room)
    return _page(request, members_of(room, group), room, ZoneInfo(room.time_zone), {"group": group})


@adult_required
def child_checks(request: HttpRequest, child_id: UUID) -> HttpResponse:
    seen = viewpoint_or_404(request, child_id)
    signs.activate(seen.signs)
    return _page(request, [seen.child], seen.classroom, seen.zone, {"child": seen.child})


def _page(
    request: HttpRequest,
    children: Sequence[Child],
    room: Classroom | None,
    zone: ZoneInfo,
    context: dict[str, Any],
) -> HttpResponse:
    kind = Kind.YEAR if request.GET.get("kind") == Kind.YEAR else Kind.TABLES
    archived_at = room.archived_at if room else None
    if request.method == "POST":
        if "set" in request.POST and not archived_at:
            sittings.set_for(children, kind, room)
        elif "call_off" in request.POST and not archived_at:
            sittings.call_off(Sitting.objects.filter(child__in=children, kind=kind))
        return redirect(request.get_full_path())
    results = results_of(children, kind, _LENGTHS[kind], archived_at)
    context |= {"classroom": room, "kind": kind, "kinds": list(Kind), "results": results}
    context["means"] = results.compared
    context["waiting"] = sum(row.is_waiting for row in results.rows)
    with timezone.override(zone):
        return render(request, "checks/results.html", context)


@adult_required
@require_safe
def paper_form(request: HttpRequest) -> HttpResponse:
    """The form that `tables_check --seed` prints first."""
    seed = request.GET.get("seed", "")
    if not (seed.isdecimal() and len(seed) < 20):
        return redirect(f"{request.path}?seed={Random().randrange(_FORMS)}")
    puzzles = papers.as_puzzles(papers.tables_form(Random(int(seed))))
    questions = [(each.written("").strip(), each.answer) for each in puzzles]
    return render(request, "checks/paper.html", {"seed": int(seed), "questions": questions})
