"""Opening a session."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.classroom import opening, running, wording
from games.classroom.forms import SessionForm
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.classes.access import classroom_or_404

EARLIER_SHOWN = 10


@adult_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_session(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_or_404(request, classroom_id)
    if classroom.archived_at:
        messages.error(request, _("An archived class cannot have a session."))
        return redirect("classroom", classroom.pk)
    earlier = list(classroom.sessions.order_by("-opened_at")[:EARLIER_SHOWN])
    last = running.enforce(earlier[0]) if earlier else None
    previewing = bool(request.headers.get("HX-Request"))
    if last and not last.ended_at and not previewing:
        return redirect(last)
    if last and "again" in request.POST:
        return redirect(opening.repeat(last))
    form = SessionForm(request.POST or None, adult_of(request), classroom)
    beyond = form.beyond_their_plans() if form.is_bound and form.maths_is_valid() else []
    context = {"beyond": [(child, wording.maths_name(today)) for child, today in beyond]}
    if previewing:
        return render(request, "classroom/beyond.html", context)
    if form.is_valid():
        return redirect(opening.open_session(form))
    page = {
        "classroom": classroom,
        "form": form,
        "operations": wording.operation_tiles(),
        "last": last,
        "last_words": last and wording.choices_of(last),
        "earlier": [session for session in earlier if session.started_at],
    }
    return render(request, "classroom/new.html", context | page)
