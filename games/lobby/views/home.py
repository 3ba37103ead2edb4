"""The front page, a child's home, and the one tap from either to a game."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.classroom.current import session_url_for
from games.lobby import doorbell
from games.lobby.access import own_places, waiting_for
from games.lobby.forms import QuickGameForm
from games.lobby.party import party_of
from games.lobby.places import seat_players
from games.lobby.streams import chairs, seconds_left
from games.lobby.unfinished import unfinished_games
from lessons.practice.plans import plan_for
from lessons.practice.progress import stars_of
from sleepingqueens.accounts.visitor import Visitor, visitor_of
from sleepingqueens.classes import way_back


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request.session)
    if visitor.child_ids:
        return redirect("home")
    if not visitor.adult_id and (way_in := way_back.lead_back(request)):
        return way_in
    context = {"house": party_of(request).house, "unfinished": unfinished_games(visitor)}
    return render(request, "games/front.html", context | _invitations(visitor))


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request.session)
    if not visitor.playing_ids:
        return redirect("who" if visitor.child_ids else "front")
    if session_url := session_url_for(visitor):
        return redirect(session_url)
    party = party_of(request)
    child, rules = party.playing[0], party.house.default.rules
    stars = [(each, stars_of(each)) for each in party.playing]
    context = {
        "child": child,
        "children": party.playing,
        "stars": stars,
        "classroom": party.classroom,
        "family_device": party.classroom is None,
        "house": party.house,
        "operations": (
            plan_for(child, party.classroom) if rules.own_operations else rules
        ).operations,
        "unfinished": unfinished_games(visitor),
    }
    return render(request, "games/home.html", context | _invitations(visitor))


@require_safe
def invitations(request: HttpRequest) -> HttpResponse:
    """Asked for when the doorbell rings. An unchanged list is not sent, so it keeps its focus."""
    visitor = visitor_of(request.session)
    if request.GET.get("of", doorbell.key_of(visitor)) != doorbell.key_of(visitor):
        return HttpResponseClientRedirect(reverse("front"))
    if visitor.playing_ids and (session_url := session_url_for(visitor)):
        return HttpResponseClientRedirect(session_url)
    context = _invitations(visitor)
    if request.GET.get("showing") == context["showing"]:
        return HttpResponse(status=204)
    return render(request, "games/lobby/invitations.html", context)


@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    party = party_of(request)
    if party.handed_to and not party.playing:
        return redirect("who")
    form = QuickGameForm(request.POST, party)
    if not form.is_valid():
        messages.error(request, form.first_error)
        return redirect("front")
    return redirect(seat_players(request, party, form.kind, form.rules, form.players))


def _invitations(visitor: Visitor) -> dict[str, Any]:
    tables = waiting_for(visitor)
    return {
        "invitations": [(each, chairs(each), bool(own_places(visitor, each))) for each in tables],
        "showing": "-".join(f"{each.pk.hex[:8]}.{each.revision}" for each in tables),
        "doorbell": doorbell.key_of(visitor),
        # Nothing rings when a table runs out of time, so the page looks again by itself.
        "seconds_left": min(map(seconds_left, tables), default=None),
    }
