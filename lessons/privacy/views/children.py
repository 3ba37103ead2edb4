"""What is held about one child, and correcting it."""

import tempfile
from uuid import UUID

from django.contrib import messages
from django.db.models import Count, Max, Min
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from lessons.exports.files import file_name
from lessons.privacy import consents, dossier, retention, strike_outs
from lessons.privacy.forms import StrikeForm
from sleepingqueens.accounts.access import adult_of, adult_required, child_or_404, time_zone_for
from sleepingqueens.accounts.models import Child

GAMES_OFFERED = 8
ATTEMPTS_SHOWN = 50
_SPAN = {"count": Count("pk"), "first": Min("at"), "last": Max("at")}


@require_safe
@adult_required
def data(request: HttpRequest, child_id: UUID) -> HttpResponse:
    adult, child = adult_of(request), child_or_404(request, child_id)
    context = {
        "child": child,
        "consents": list(consents.seen_by(adult, child)),
        "months": retention.months_kept(),
        "at_home": child.families.filter(adults=adult).exists(),
        "classrooms": child.classrooms.filter(teachers=adult).order_by("name"),
    }
    with timezone.override(time_zone_for(adult, child)):
        return render(request, "privacy/child.html", context)


@require_safe
@adult_required
def download(request: HttpRequest, child_id: UUID) -> FileResponse:
    adult, child = adult_of(request), child_or_404(request, child_id)
    zone = time_zone_for(adult, child)
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    dossier.write(child, adult, zone, file)
    file.seek(0)
    name = file_name(child.display_name, "everything", timezone.localdate(timezone=zone), "zip")
    return FileResponse(file, as_attachment=True, filename=name)


@adult_required
def strike(request: HttpRequest, child_id: UUID) -> HttpResponse:
    """The query names the attempts. A GET shows them, and a POST strikes them out."""
    child = child_or_404(request, child_id)
    zone = time_zone_for(adult_of(request), child)
    form = StrikeForm(request.GET or None, zone)
    if form.is_valid() and request.method == "POST":
        count = strike_outs.strike(child, form.which)
        message = ngettext(
            "%(count)d attempt is struck out, and mastery is worked out afresh.",
            "%(count)d attempts are struck out, and mastery is worked out afresh.",
            count,
        )
        messages.success(request, message % {"count": count})
        return redirect("strike", child.pk)
    context = {"child": child, "form": form, "zone": zone.key.replace("_", " ")}
    chosen = child.attempts.filter(form.which, struck_at=None).order_by("at", "pk")
    with timezone.override(zone):
        if count := chosen.count():
            context |= {"count": count, "attempts": chosen[:ATTEMPTS_SHOWN]}
            return render(request, "privacy/confirm_strike.html", context)
        return render(request, "privacy/strike.html", context | _choices(child))


def _choices(child: Child) -> dict[str, object]:
    games = child.attempts.filter(struck_at=None).values("activity", "activity__kind")
    strikes = child.strikes.order_by("-at")
    return {
        "games": games.annotate(**_SPAN).order_by("-last")[:GAMES_OFFERED],
        "strikes": [(each, strike_outs.attempts_in(each).aggregate(**_SPAN)) for each in strikes],
    }


@require_POST
@adult_required
def undo_strike(request: HttpRequest, child_id: UUID, strike_id: int) -> HttpResponse:
    child = child_or_404(request, child_id)
    if struck := child.strikes.filter(pk=strike_id).first():
        count = strike_outs.undo(struck)
        message = ngettext(
            "%(count)d attempt counts again.", "%(count)d attempts count again.", count
        )
        messages.success(request, message % {"count": count})
    return redirect("strike", child.pk)
