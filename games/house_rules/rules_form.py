"""The controls for every house rule. Whatever a request leaves out stays as it was."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.house_rules.rows import ROWS, Row
from games.queens.queens import points_of, queens_in_play
from games.queens.rules import MAX_QUESTIONS, Rules
from lessons.maths.operations import Operation
from sleepingqueens.languages import signs

OWN_PLANS = "own"
_SWITCHES = (*(row.key for row in ROWS if not row.settings), "queens_only")
_NUMBERS = ("questions", "goal_queens", "goal_points")


class RulesForm(forms.Form):
    """Always bound. A page sends a blank before each box, so that an unticked box says so."""

    operations = forms.MultipleChoiceField(
        choices=[
            (OWN_PLANS, _("Own plan")),
            *((each.value, signs.shown_lazily(each.sign)) for each in Operation),
        ],
        required=False,
    )
    questions = forms.TypedChoiceField(
        choices=[(count, count) for count in range(MAX_QUESTIONS + 1)], coerce=int
    )
    goal_queens = forms.IntegerField(label=_("Queens to win"), min_value=1, required=False)
    goal_points = forms.IntegerField(label=_("Points to win"), min_value=1, required=False)

    def __init__(self, base: Rules, sent: QueryDict | None = None, rows: Iterable[Row] = ROWS):
        values = _values_of(base)
        sent = sent or QueryDict()
        for name in values.keys() & sent.keys():
            given = [value for value in sent.getlist(name) if value]
            first = given[0] if given else ""
            values[name] = given if name == "operations" else first
        super().__init__(values)
        self.base, self.rows = base, list(rows)
        for name in _SWITCHES:
            self.fields[name] = forms.BooleanField(required=False)
        self.fields["queens_only"].label = _("Only queens count, not points")
        for name in ("goal_queens", "goal_points"):
            self.fields[name].widget.attrs["placeholder"] = _("As usual")

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        queens = queens_in_play(extra=values["extra_queens"])
        if values["queens_only"]:
            values["goal_points"] = None
        if (values.get("goal_queens") or 0) > len(queens):
            message = gettext("This game has only %(most)d queens.")
            self.add_error("goal_queens", message % {"most": len(queens)})
        if (values.get("goal_points") or 0) > points_of(queens):
            message = gettext("All the queens together are worth %(most)d points.")
            self.add_error("goal_points", message % {"most": points_of(queens)})
        return values

    @property
    def rules(self) -> Rules:
        """Of a valid form."""
        values = self.cleaned_data
        operations = tuple(each for each in Operation if each.value in values["operations"])
        return Rules(
            operations=operations or self.base.operations,
            own_operations=not operations,
            **{name: values[name] for name in (*_SWITCHES, *_NUMBERS)},
        )

    @property
    def controls(self) -> list[tuple[Row, forms.BoundField]]:
        return [(row, self[row.fields[0]]) for row in self.rows]


def _values_of(rules: Rules) -> dict[str, Any]:
    operations = [OWN_PLANS] if rules.own_operations else [o.value for o in rules.operations]
    values = {name: getattr(rules, name) for name in (*_SWITCHES, *_NUMBERS)}
    return values | {"operations": operations}
