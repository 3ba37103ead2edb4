"""Setting the table: who sits where, and by which rules."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from games.house_rules.houses import circle_key, circle_name
from games.house_rules.plan_warnings import acknowledgement, plan_warnings, unseen
from games.lobby.forms import TableForm
from games.lobby.party import Party, party_of
from games.lobby.places import seat_players
from games.tables.kinds import KINDS, kind_or_usual, usual_kind
from sleepingqueens.web.htmx import HtmxRequest


def set_table(request: HtmxRequest) -> HttpResponse:
    party = party_of(request)
    if request.method != "POST":
        form = TableForm(_opening_choices(request, party), party)
        part = "#changes" if request.htmx else ""
        return render(request, f"games/lobby/set_table.html{part}", _context(form))
    form = TableForm(request.POST, party)
    if not form.is_valid():
        return render(
            request, "games/lobby/set_table.html", _context(form) | {"error": form.first_error}
        )
    children = [player.child for player in form.players if player.child]
    warnings = plan_warnings(form.house_rules, children) if party.adult else []
    if unseen(warnings, request.POST):
        told = {"warnings": warnings, "seen": acknowledgement(warnings)}
        return render(request, "games/lobby/set_table.html", _context(form) | told)
    return redirect(seat_players(request, party, form.kind, form.rules, form.players, form.circle))


def _opening_choices(request: HttpRequest, party: Party) -> QueryDict:
    choices = QueryDict(mutable=True)
    choices.update({name: request.GET.get(name, "") for name in ("game", "rules")})
    kind = kind_or_usual(request.GET.get("game", ""))
    seats = party.own_keys
    # On a family's tablet, "together" most likely means with the brothers and sisters.
    if party.classroom is None and len(party.handed_to) <= kind.players[-1]:
        seats = list(dict.fromkeys([*seats, *(str(child.pk) for child in party.handed_to)]))
    alone = kind is not usual_kind() and len(seats) == 1
    choices.setlist("seat", seats + [kind.table_bot] * alone)
    return choices


def _context(form: TableForm) -> dict[str, Any]:
    party = form.party
    seated = [form.candidates[key] for key in form.keys if key in form.candidates]
    return {
        "party": party,
        "form": form.changes,
        "chosen": form.offer or party.house.default,
        "kind": form.kind,
        "kinds": list(KINDS.values()),
        "offer_form": form.offer_form,
        "candidates": form.candidates.values(),
        "seated": seated[: form.kind.players[-1]],
        "circles": [
            (circle_key(c), circle_name(c, party.adult), c == form.circle) for c in party.circles
        ],
    }
