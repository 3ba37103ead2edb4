"""One device beside a real table."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.cardboard import rulings
from games.cardboard.table import RealTable, table_at
from games.queens_table.maths_help import LAST_HINT
from games.tables.kinds import Notice
from lessons.maths.equations import judge
from lessons.maths.operations import Operation
from lessons.maths.parsing import parse_equation
from lessons.questions.rendering import help_html
from sleepingqueens.accounts.models import Child
from sleepingqueens.languages import signs

GUEST = "guest"
NUMBER = r"[0-9]{1,4}"


class RulingForm(forms.Form):
    player = forms.CharField(max_length=36)
    turn = forms.UUIDField()
    misses = forms.IntegerField(min_value=0, max_value=998)
    hints = forms.IntegerField(min_value=0, max_value=LAST_HINT)
    equation = forms.CharField(max_length=80, required=False)
    hand = forms.RegexField(rf"\A{NUMBER}( {NUMBER}){{0,4}}\Z", required=False)


@require_safe
def referee(request: HttpRequest) -> HttpResponse:
    table = table_at(request)
    _use_signs_of(table)
    players = [(child, table.equation_rules(child).operations) for child in (*table.children, None)]
    context = {"table": table, "players": players, "operations": list(Operation)}
    return render(request, "games/cardboard/referee.html", context)


@require_POST
def ruling(request: HttpRequest) -> HttpResponse:
    table, form = table_at(request), RulingForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(_("That is not something to ask the referee."))
    given = form.cleaned_data
    child = next((each for each in table.children if str(each.pk) == given["player"]), None)
    if child is None and given["player"] != GUEST:
        return _reply(request, Notice(_("That player is no longer signed in here.")), "gone")
    _use_signs_of(table)
    with translation.override((child and child.speaks) or translation.get_language()):
        return _reply(request, *_decide(table, child, given))


def _decide(table: RealTable, child: Child | None, given: dict[str, Any]) -> tuple[Notice, str]:
    rules = table.equation_rules(child)
    if given["hand"]:
        hand, step = list(map(int, given["hand"].split())), min(given["hints"] + 1, LAST_HINT)
        if hint := rulings.hint_for(hand, rules, step):
            return hint, "last_hint" if step == LAST_HINT else "hint"
        return Notice(_("No equation this time. Play a picture card, or swap a card.")), "no_hint"
    equation = parse_equation(given["equation"])
    judgement = judge(equation, rules)
    if child:
        turn = rulings.Turn(given["turn"], given["misses"], given["hints"])
        rulings.record(child, equation, judgement, turn)
    return rulings.verdict_on(equation, judgement), judgement.verdict.value


def _reply(request: HttpRequest, notice: Notice, outcome: str) -> HttpResponse:
    context = {
        "notice": notice,
        "outcome": outcome,
        "help": notice.teaches and help_html(notice.teaches),
    }
    return render(request, "games/cardboard/ruling.html", context)


def _use_signs_of(table: RealTable) -> None:
    if table.classroom:
        signs.activate(table.classroom.signs)
