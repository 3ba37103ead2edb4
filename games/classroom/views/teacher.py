"""The teacher's screens of a session, and its controls."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.classroom import lifecycle, screens, wording
from games.classroom.hosts import host_of, host_required
from games.classroom.lessons_held import lessons_held
from games.classroom.models import ClassSession, Stage
from games.classroom.special_maths import special_maths_of
from games.classroom.summary import summary_of
from sleepingqueens.accounts.access import adult_required
from sleepingqueens.classes import door
from sleepingqueens.classes.access import classroom_or_404, pupils_of
from sleepingqueens.web.htmx import HtmxRequest

HIDE_NAMES = "hide_names"
CONTROLS = {
    "start": lifecycle.start,
    "tables": lifecycle.end_warm_up,
    "pause": lifecycle.pause,
    "resume": lifecycle.resume,
    "end": lifecycle.end,
}


def session_or_404(request: HttpRequest, session_id: UUID) -> ClassSession:
    """Every look at a session brings it up to date with the clock."""
    own = host_of(request).sessions
    session = get_object_or_404(own.select_related("classroom"), pk=session_id)
    return lifecycle.enforce(session)


def page_context(request: HttpRequest, session: ClassSession) -> dict[str, Any]:
    return {
        "session": session,
        "classroom": session.classroom,
        "names_hidden": request.session.get(HIDE_NAMES, False),
    }


@host_required
@require_safe
def live_view(request: HtmxRequest, session_id: UUID) -> HttpResponse:
    session = session_or_404(request, session_id)
    if request.htmx:
        return HttpResponse(screens.room(session))
    if session.ended_at:
        return redirect("session_summary", session.pk)
    context = {
        "screen": screens.room(session),
        "choices": wording.choices_of(session),
        "exceptions": special_maths_of(session),
    }
    return render(
        request,
        "classroom/live.html",
        page_context(request, session) | door.way_in(request, session.classroom) | context,
    )


@host_required
@require_safe
def projector(request: HtmxRequest, session_id: UUID) -> HttpResponse:
    session = session_or_404(request, session_id)
    screen = screens.projector(session)
    if request.htmx:
        return HttpResponse(screen)
    context = (
        page_context(request, session)
        | door.way_in(request, session.classroom)
        | {"screen": screen}
    )
    if session.asks_maths and session.today.operations:
        context["maths"] = wording.maths_name(session.today)
    return render(request, "classroom/projector.html", context)


@host_required
@require_POST
def control(request: HttpRequest, session_id: UUID) -> HttpResponse:
    session_or_404(request, session_id)
    action = CONTROLS.get(request.POST.get("action", ""))
    if action is None:
        return HttpResponseBadRequest(_("A session can be started, paused, resumed or ended."))
    with lifecycle.locked(session_id) as session:
        action(session)
    if action is lifecycle.start and session.stage is Stage.JOINING:
        messages.warning(request, _("Nobody has joined yet, so there is nobody to seat."))
    return redirect("session_projector" if "projector" in request.GET else "session", session_id)


@host_required
@require_POST
def hide_names(request: HttpRequest, session_id: UUID) -> HttpResponse:
    session = session_or_404(request, session_id)
    request.session[HIDE_NAMES] = request.POST.get("hide") == "yes"
    return redirect(session)


@host_required
@require_safe
def summary(request: HttpRequest, session_id: UUID) -> HttpResponse:
    session = session_or_404(request, session_id)
    if not session.ended_at:
        return redirect(session)
    found = summary_of(session)
    # Each leads to a report, or to setting work.
    pupils = [] if host_of(request).link else pupils_of(session.classroom)
    context = {
        "choices": wording.choices_of(session),
        "summary": found,
        "reteach_facts": [row.fact for row in found.reteach],
        "pupils": pupils,
        "pupil_ids": {child.pk for child in pupils},
    }
    return render(request, "classroom/summary.html", page_context(request, session) | context)


@adult_required
@require_safe
def summaries(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_or_404(request, classroom_id)
    held = lessons_held(classroom).annotate(children=Count("participants"))
    context = {
        "classroom": classroom,
        "sessions": [(each, wording.what_was_played(each)) for each in held],
    }
    return render(request, "classroom/summaries.html", context)
