"""Taking off, the flight's page, and the batches of answers that it sends."""

from contextlib import suppress
from uuid import UUID

import msgspec
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.castle.wardrobe import outfit_of
from games.classroom.current import session_url_for
from games.flight.snapshots import snapshot
from games.lobby.party import Party, party_of
from games.tables.guests import allow_guest_game
from lessons.flights import batches, departures, logbook
from lessons.flights.models import Flight
from lessons.maths.course import Answer
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.practice.plans import plan_for, preferences_of
from sleepingqueens.accounts.sessions import set_playing
from sleepingqueens.accounts.visitor import device_key, visitor_of
from sleepingqueens.database import writing

MOST_BYTES = 32_000


@require_http_methods(["GET", "HEAD", "POST"])
def fly(request: HttpRequest) -> HttpResponse:
    """A child flies their own plan. Anybody else is a guest, and chooses a sign."""
    party = party_of(request)
    if party.handed_to:
        return _fly_own_plan(request, party) if request.method == "POST" else redirect("home")
    if (chosen := request.POST.get("operation")) not in list(Operation):
        return render(request, "games/flight/choose.html")
    allow_guest_game(request)
    plan = default_plan([Operation(str(chosen))])
    return redirect(departures.take_off(None, plan, device=device_key(request.session)))


def _fly_own_plan(request: HttpRequest, party: Party) -> HttpResponse:
    named = request.POST.get("child")
    found = [each for each in party.handed_to if str(each.pk) == named] if named else party.playing
    if not found:
        return redirect("home")
    child = found[0]
    if child not in party.playing:
        set_playing(request.session, [child])
    if session_url := session_url_for(visitor_of(request.session)):
        return redirect(session_url)
    today = logbook.last_midnight(logbook.zone_of(child, party.classroom))
    return redirect(departures.fly_or_resume(child, plan_for(child, party.classroom), today))


@require_safe
def flight_page(request: HttpRequest, flight_id: UUID) -> HttpResponse:
    flight = Flight.objects.select_related("child").filter(pk=flight_id).first()
    if flight is None or not _is_flyer(request, flight):
        # As when Back is tapped by the next child at a shared tablet.
        return redirect("home")
    child, party = flight.child, party_of(request)
    today = logbook.last_midnight(logbook.zone_of(child, party.classroom)) if child else None
    if not flight.packed_course or (today and (flight.answered_at or flight.started_at) < today):
        return redirect("home")
    context = {
        "flight": flight,
        "child": child,
        "outfit": outfit_of(child),
        "is_shared": len(party.playing) > 1,
        "show_clock": child and preferences_of(child).show_clock,
        "ghost": logbook.best_seconds(flight),
        "snapshot": snapshot(request, flight, 0) | {"heard": sorted(flight.course.heard)},
    }
    return render(request, "games/flight/flight.html", context)


@require_POST
def answers(request: HttpRequest, flight_id: UUID) -> HttpResponse:
    """A 200 says that the whole batch is dealt with. Only the flyer is told any more."""
    with writing():
        flight = Flight.objects.lock(flight_id)
        is_flyer = flight is not None and _is_flyer(request, flight)
        key = request.POST.get("key", "")
        if flight is None or not (is_flyer or constant_time_compare(key, flight.key)):
            raise Http404
        if not flight.packed_course:
            return _refusal(_("This flight is too old to take more answers."), 410)
        given = _read(request.POST.get("answers", ""))
        if isinstance(given, HttpResponse):
            return given
        batches.hear(flight, given)
    held = request.POST.get("held", "")
    highest = int(held) if held.isascii() and held.isdecimal() and len(held) < 6 else None
    reply = snapshot(request, flight, highest) if is_flyer and highest is not None else {}
    return JsonResponse(reply)


def _read(text: str) -> list[Answer] | HttpResponse:
    """One answer that cannot be read does not lose the others."""
    too_many = _("A batch holds at most %(most)d answers.") % {"most": batches.MOST_ANSWERS}
    if len(text) > MOST_BYTES:
        return _refusal(too_many, 413)
    try:
        raw = msgspec.json.decode(text, type=list[msgspec.Raw])
    except (msgspec.DecodeError, RecursionError):
        return _refusal(_("That did not come through. Please try again."), 400)
    if len(raw) > batches.MOST_ANSWERS:
        return _refusal(too_many, 413)
    given = []
    for each in raw:
        with suppress(msgspec.DecodeError):
            given.append(msgspec.json.decode(each, type=Answer))
    return given


def _refusal(words: str, status: int) -> HttpResponse:
    return HttpResponse(words, content_type="text/plain; charset=utf-8", status=status)


def _is_flyer(request: HttpRequest, flight: Flight) -> bool:
    visitor = visitor_of(request.session)
    if flight.child_id:
        return flight.child_id in visitor.playing_ids
    return flight.device == visitor.device
