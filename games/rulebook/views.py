"""The illustrated rules: of one table, or those that the visitor's next game would have."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.lobby.party import party_of
from games.queens.rules import MIN_PLAYERS, Rules
from games.queens_table.rulebook import pages_for
from games.tables.views import table_or_404
from games.teaparty_table.kind import TEA_PARTY
from games.teaparty_table.rulebook import tea_party_pages
from lessons.maths.operations import Operation
from lessons.practice.plans import plan_for


@require_safe
def usual_rules(request: HttpRequest) -> HttpResponse:
    if request.GET.get("game") == TEA_PARTY.name:
        tea_party = {"pages": tea_party_pages(), "tea_party": True}
        return render(request, "games/rulebook.html", tea_party)
    party = party_of(request)
    rules = party.house.default.rules
    operations = rules.operations
    if rules.own_operations:
        child = party.child
        operations = plan_for(child, party.classroom).operations if child else tuple(Operation)
    context = {
        "pages": pages_for(rules, MIN_PLAYERS, operations),
        "crowd_goal": rules.goal(4) if rules.goal(4) != rules.goal(MIN_PLAYERS) else None,
    }
    return render(request, "games/rulebook.html", context)


@require_safe
def table_rules(request: HttpRequest, game_id: UUID) -> HttpResponse:
    table, seats = table_or_404(request, game_id)
    if isinstance(table.rules, Rules):
        readers = [table.seats[number] for number in seats] or table.seats
        operations = dict.fromkeys(each for seat in readers for each in seat.plan.operations)
        pages = pages_for(table.rules, len(table.seats), tuple(operations))
    else:
        pages = tea_party_pages()
    context = {"pages": pages, "table_url": table.game.get_absolute_url()}
    return render(request, "games/rulebook.html", context)
