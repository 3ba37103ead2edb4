from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django_htmx.middleware import HtmxDetails

from sleepingqueens.accounts.access import adult_of, adult_required, child_or_404, time_zone_for

from .filters import HistoryFilter

PAGE_SIZE = 50


@adult_required
def history(request: HttpRequest, child_id: UUID) -> HttpResponse:
    child = child_or_404(request, child_id)
    zone = time_zone_for(adult_of(request), child)
    form = HistoryFilter(request.GET)
    attempts = child.attempts.select_related("activity").order_by("-at", "-pk")
    found = form.narrow(attempts, zone) if form.is_valid() else attempts.none()
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    htmx = HtmxDetails(request)
    fragment = "#update" if htmx and not htmx.history_restore_request else ""
    context = {"child": child, "form": form, "page": page, "zone": zone.key.replace("_", " ")}
    with timezone.override(zone):
        return render(request, f"lessons/history.html{fragment}", context)
