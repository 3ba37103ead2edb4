"""An adult's page for the cardboard game, its number cards and its sheet of rules."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.cardboard.table import RealTable, table_at
from games.queens import card_sets
from games.queens_table.pictures import number_picture
from games.queens_table.rulebook import pages_for
from lessons.maths.catalogue import LEVELS
from lessons.maths.facts import Fact
from lessons.maths.levels import Plan
from lessons.maths.operations import Operation
from lessons.practice.wording import level_name, operation_name
from lessons.reports.knowledge import pupils_of
from lessons.reports.weak_facts import still_to_learn
from sleepingqueens.accounts.access import adult_required
from sleepingqueens.accounts.models import Child
from sleepingqueens.languages import signs

CARDS_A_PAGE = 9


@require_safe
@adult_required
def cardboard(request: HttpRequest, classroom_id: int | None = None) -> HttpResponse:
    table = table_at(request, classroom_id)
    levels = [
        (
            operation_name(each),
            [(k, level_name(v)) for k, v in LEVELS.items() if v.operation is each],
        )
        for each in Operation
    ]
    return render(request, "games/cardboard/cardboard.html", _context(table) | {"levels": levels})


@require_safe
@adult_required
def number_cards(request: HttpRequest) -> HttpResponse:
    table, wanted = table_at(request), request.GET.get("for", "")
    context = _context(table)
    if child := next((each for each in table.children if str(each.pk) == wanted), None):
        name, sets = child.display_name, _sets_for(child, table)
    elif level := LEVELS.get(wanted):
        name, sets = level_name(level), card_sets.sets_of(_without_trivia(Plan((level,)).facts))
    else:
        messages.error(request, _("Choose a level or a child."))
        return redirect(context["back"])
    numbered = {str(number): each for number, each in enumerate(sets, 1)}
    if (facts := numbered.get(request.GET.get("set", "1"))) is None:
        raise Http404
    numbers, operation = card_sets.numbers_for(facts), facts[0].operation
    cards = [(number, number_picture(number)) for number in numbers]
    context |= {
        "name": name,
        "sets": numbered.items(),
        "facts": facts,
        "operation": operation,
        "share": round(100 * card_sets.share_with_an_equation(numbers, operation)),
        "box_share": round(100 * card_sets.share_with_an_equation(card_sets.BOX, operation)),
        "sheets": [cards[n : n + CARDS_A_PAGE] for n in range(0, len(cards), CARDS_A_PAGE)],
    }
    return render(request, "games/cardboard/cards.html", context)


@require_safe
@adult_required
def rules_sheet(request: HttpRequest) -> HttpResponse:
    table = table_at(request)
    players: list[Child | None] = [*table.children] or [None]
    used = {each for child in players for each in table.equation_rules(child).operations}
    pages = pages_for(
        table.rules, None, [each for each in Operation if each in used], on_paper=True
    )
    return render(request, "games/cardboard/rules.html", _context(table) | {"sheets": pages})


def _sets_for(child: Child, table: RealTable) -> list[tuple[Fact, ...]]:
    """The weakest facts come first. A set keeps to one operation."""
    (pupil,) = pupils_of([child], table.classroom)
    wanted = dict.fromkeys([*pupil.weak_facts(), *still_to_learn(pupil)[0], *pupil.plan.facts[:50]])
    by_operation: dict[Operation, list[Fact]] = {}
    for fact in wanted:
        by_operation.setdefault(fact.operation, []).append(fact)
    return [tuple(facts[: card_sets.MOST_FACTS]) for facts in by_operation.values()]


def _without_trivia(facts: tuple[Fact, ...]) -> list[Fact]:
    """Times one is not worth a deck."""
    tables = (Operation.MUL, Operation.DIV)
    kept = [f for f in facts if f.operation not in tables or 1 not in (f.a, f.b, f.result)]
    return kept or list(facts)


def _context(table: RealTable) -> dict[str, Any]:
    room = table.classroom
    if room:
        signs.activate(room.signs)
    back = reverse("class_cardboard", args=[room.pk]) if room else reverse("cardboard")
    return {"table": table, "classroom": room, "back": back}
