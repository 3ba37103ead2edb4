from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from lessons.history.filters import HistoryFilter
from lessons.history.viewpoints import viewpoint_or_404, zone_name
from lessons.models import Attempt
from sleepingqueens.accounts.access import adult_required
from sleepingqueens.classes.access import classroom_or_404
from sleepingqueens.languages import signs
from sleepingqueens.web.htmx import HtmxRequest

PAGE_SIZE = 50


@adult_required
def history(request: HtmxRequest, child_id: UUID) -> HttpResponse:
    seen = viewpoint_or_404(request, child_id)
    signs.activate(seen.signs)
    context = {"child": seen.child, "classroom": seen.classroom}
    form = HistoryFilter(request.GET)
    return _listing(request, seen.child.attempts.all(), form, seen.zone, context)


@adult_required
def class_history(request: HtmxRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_or_404(request, classroom_id)
    attempts = Attempt.objects.filter(child__in=classroom.enrolments.values("child"))
    form = HistoryFilter(request.GET, classroom)
    zone = ZoneInfo(classroom.time_zone)
    return _listing(request, attempts, form, zone, {"classroom": classroom})


def _listing(
    request: HtmxRequest,
    attempts: QuerySet[Attempt],
    form: HistoryFilter,
    zone: ZoneInfo,
    context: dict[str, Any],
) -> HttpResponse:
    if (classroom := context["classroom"]) and classroom.archived_at:
        attempts = attempts.filter(at__lte=classroom.archived_at)
    found = form.narrow(attempts, zone) if form.is_valid() else attempts.none()
    # Sorting ids alone, and then fetching one page's rows, keeps a class's year quick.
    ids = found.order_by("-at", "-pk").values_list("pk", flat=True)
    page = Paginator(ids, PAGE_SIZE).get_page(request.GET.get("page"))
    rows = Attempt.objects.filter(pk__in=list(page)).select_related("activity", "child")
    fragment = "#update" if request.htmx and not request.htmx.history_restore_request else ""
    context |= {"form": form, "page": page, "zone": zone_name(zone)}
    context["attempts"] = rows.order_by("-at", "-pk")
    with timezone.override(zone):
        return render(request, f"lessons/history.html{fragment}", context)
