"""The page where children wait: before the first game, between games, and for their stars."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games.classroom import attendance, flights, lifecycle, screens, streams
from games.classroom.members import members_of
from games.classroom.models import ClassSession, Flying
from sleepingqueens.accounts.access import playing_children
from sleepingqueens.accounts.sessions import end_session
from sleepingqueens.accounts.visitor import device_key, session_children, visitor_of
from sleepingqueens.classes.devices import class_at, sign_out
from sleepingqueens.web.htmx import HtmxRequest


@require_http_methods(["GET", "POST"])
def wait(request: HtmxRequest, session_id: UUID) -> HttpResponse:
    """Opening the page says "we are here", and so does the POST that it repeats."""
    as_fragment = bool(request.htmx)
    if (found := ClassSession.objects.find(session_id)) is None:
        raise Http404
    session = lifecycle.enforce(found)
    here = streams.pupils(visitor_of(request.session), str(session_id))
    if here is None:
        # A tablet that was signed out while it lay at a finished table.
        if not as_fragment and (session.ended_at or not playing_children(request)):
            return redirect("home")
        raise Http404
    if not session.ended_at and (request.method == "POST" or not as_fragment):
        with lifecycle.locked(session_id) as session:
            attendance.arrive(session, device_key(request.session), here)
            again = request.POST.get("again", "")
            flight = (
                None
                if as_fragment
                else flights.flight_on(session, device_key(request.session), again)
            )
        if flight:
            return redirect(flight)
    if as_fragment:
        return HttpResponse(screens.waiting(session, here))
    if url := screens.table_url(session, list(members_of(session).filter(child__in=here))):
        return redirect(url)
    context = {"session": session, "screen": screens.waiting(session, here)}
    return render(request, "classroom/wait.html", context)


@require_POST
def leave(request: HttpRequest, session_id: UUID) -> HttpResponse:
    """The children have seen their stars, and the device is free for whoever comes next."""
    session = get_object_or_404(ClassSession, pk=session_id)
    if session.flight == Flying.STATIONS and class_at(request.session) == session.classroom:
        for child in session_children(request.session):
            sign_out(request, child, session.classroom)
        return redirect("join_class", session.classroom.code)
    if session.ended_at and class_at(request.session) == session.classroom:
        end_session(request)
        return redirect("join_class", session.classroom.code)
    return redirect("front")
