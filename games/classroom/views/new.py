"""Opening a session."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.classroom import creation, lifecycle, put_back, wording
from games.classroom.forms import SessionForm
from games.classroom.hosts import host_of, host_required
from games.classroom.lessons_held import lessons_held
from games.classroom.special_maths import special_maths_of
from sleepingqueens.accounts.models import Classroom
from sleepingqueens.web.htmx import HtmxRequest

EARLIER_SHOWN = 10


@host_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_session(request: HtmxRequest, classroom_id: int) -> HttpResponse:
    classroom = host_of(request).classroom_or_404(classroom_id)
    if not classroom.archived_at:
        with suppress(creation.Archived):
            return _choose(request, classroom)
    messages.error(request, _("An archived class cannot have a session."))
    return redirect("classroom", classroom.pk)


def _choose(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    host = host_of(request)
    latest = classroom.sessions.order_by(*put_back.OPEN_ONE_LAST).last()
    last = lifecycle.enforce(latest) if latest else None
    previewing = bool(request.htmx)
    if last and not last.ended_at and not previewing:
        return redirect(last)
    if last and "again" in request.POST:
        unticked = set(request.POST.getlist("offered")) - set(request.POST.getlist("kept"))
        return redirect(creation.repeat(last, without=unticked))
    form = SessionForm(request.POST or None, host.adult, classroom, all_rules=not host.link)
    beyond = form.beyond_their_plans() if form.is_bound and form.maths_is_valid() else []
    context = {"beyond": [(child, wording.maths_name(today)) for child, today in beyond]}
    if previewing:
        return render(request, "classroom/beyond.html", context)
    if form.is_valid():
        return redirect(creation.open_session(form))
    page = {
        "classroom": classroom,
        "form": form,
        "operations": wording.operation_tiles(),
        "last": last,
        "last_words": last and wording.choices_of(last),
        "last_exceptions": last and special_maths_of(last),
        "earlier": lessons_held(classroom).filter(pk__in=host.sessions)[:EARLIER_SHOWN],
    }
    return render(request, "classroom/new.html", context | page)
