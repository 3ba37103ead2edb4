"""The illustrated rules: of one table, or those that the visitor's next game would have."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.house_rules.new_games import rules_for
from games.house_rules.rows import ROW_KEYS
from games.lobby.party import party_of
from games.tables.kinds import KINDS, kind_or_usual
from games.tables.locale import signs_at
from games.tables.views import table_or_404
from lessons.maths.operations import Operation
from lessons.practice.plans import plan_for
from sleepingqueens.languages import signs


@require_safe
def usual_rules(request: HttpRequest) -> HttpResponse:
    kind, party = kind_or_usual(request.GET.get("game", "")), party_of(request)
    rules = rules_for(party.house, kind, kind.default_rules(), usual=ROW_KEYS)
    operations = rules.operations
    if rules.own_operations:
        child = party.child
        operations = plan_for(child, party.classroom).operations if child else tuple(Operation)
    context = {
        "pages": kind.rulebook(rules, None, operations),
        "kind": kind,
        "kinds": KINDS.values(),
    }
    return render(request, "games/rulebook.html", context)


@require_safe
def table_rules(request: HttpRequest, game_id: UUID) -> HttpResponse:
    table, seats = table_or_404(request, game_id)
    signs.activate(signs_at(table, seats))
    readers = [table.seats[number] for number in seats] or table.seats
    operations = dict.fromkeys(each for seat in readers for each in seat.plan.operations)
    pages = table.kind.rulebook(table.rules, len(table.seats), tuple(operations))
    context = {"pages": pages, "table_url": table.game.get_absolute_url()}
    return render(request, "games/rulebook.html", context)
