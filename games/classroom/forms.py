"""What a teacher chooses for a session."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.classroom import rule_sets, wording
from games.classroom.members import first_set, groups_of
from games.classroom.models import Flying
from games.classroom.seating import Method
from games.classroom.today import Today
from games.house_rules.houses import choice_of, default_of
from games.tables.kinds import usual_kind
from lessons.maths.levels import RANGES, SUMS
from lessons.maths.operations import Operation
from lessons.maths.typed_tables import read_tables
from lessons.practice.plans import plans_for
from sleepingqueens.accounts.models import Adult, Child, Classroom
from sleepingqueens.classes.access import pupils_of
from sleepingqueens.classes.models import Group

MOST_TABLES = 99
FOR_TABLES = ("table_size", "seating", "thinking_seconds", "fill_with_bots")


class MathsForm(forms.Form):
    operation = forms.ChoiceField(
        label=_("Operation"),
        choices=[("", _("No exception")), *wording.OPERATIONS.items()],
        required=False,
    )
    tables = forms.CharField(
        label=_("Times tables"),
        max_length=60,
        required=False,
        widget=forms.TextInput({"placeholder": _("As in the plan")}),
    )
    within = forms.TypedChoiceField(
        label=_("Numbers up to"),
        choices=[("", _("As in the plan")), *((each, each) for each in RANGES)],
        coerce=int,
        required=False,
    )

    @staticmethod
    def initial_for(today: Today) -> dict[str, Any]:
        return {
            "operation": ",".join(today.operations),
            "tables": ", ".join(map(str, today.tables)),
            "within": today.within,
        }

    def clean_tables(self) -> tuple[int, ...]:
        # The box is hidden for other operations, where an error in it could not be mended.
        if not {"mul", "div"} & set(self.cleaned_data.get("operation", "").split(",")):
            return ()
        try:
            return read_tables(self.cleaned_data["tables"])
        except ValueError:
            message = gettext("Give tables from 1 to 12, such as “2, 5, 10” or “6-9”.")
            raise forms.ValidationError(message) from None

    @property
    def today(self) -> Today:
        chosen = self.cleaned_data
        if not chosen["operation"]:
            return Today()
        operations = tuple(map(Operation, chosen["operation"].split(",")))
        within = chosen["within"] if operations[0] in SUMS else 0
        return Today(operations, chosen["tables"], within or 0)


class SeatForm(forms.Form):
    table = forms.IntegerField(min_value=1, max_value=MOST_TABLES, required=False)


class SessionForm(forms.Form):
    flight = forms.ChoiceField(
        choices=list(wording.SHAPES.items()), required=False, initial="", widget=forms.RadioSelect
    )
    rule_set = forms.ChoiceField(label=_("Game and rules"))
    minutes = forms.IntegerField(label=_("Minutes"), min_value=5, max_value=120, initial=20)
    table_size = forms.IntegerField(label=_("Seats at a table"), initial=4)
    seating = forms.ChoiceField(
        label=_("Seating"), choices=list(wording.METHODS.items()), initial=Method.RANDOM
    )
    thinking_seconds = forms.IntegerField(
        label=_("Thinking time, in seconds"),
        help_text=_("Any tap restarts it. After it comes a nudge, and then a bot stands in."),
        min_value=20,
        max_value=600,
        initial=90,
    )
    fill_with_bots = forms.BooleanField(
        label=_("Fill empty seats with bots, which latecomers take over"),
        initial=True,
        required=False,
    )

    def __init__(
        self, data: QueryDict | None, adult: Adult, classroom: Classroom, *, all_rules: bool = True
    ) -> None:
        """Without `all_rules`, of the adult's own rules and decks only the class's is offered."""
        super().__init__(data, initial={"rule_set": rule_sets.default_key(classroom)})
        self.classroom = classroom
        self.rule_sets = {
            key: each
            for key, each in rule_sets.rule_sets(adult).items()
            if all_rules or rule_sets.built_in_name(key) or key == self.initial["rule_set"]
        }
        field = self.fields["rule_set"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(key, each.label) for key, each in self.rule_sets.items()]
        self.maths = MathsForm(data, prefix="class", initial={"operation": _usual_maths(classroom)})
        self.groups = [
            (group, MathsForm(data, prefix=f"group-{group.pk}"))
            for group in Group.objects.filter(classroom=classroom).order_by("name")
        ]
        self.children = [
            (child, MathsForm(data, prefix=f"child-{child.pk}")) for child in pupils_of(classroom)
        ]

    @property
    def for_tables(self) -> list[forms.BoundField]:
        return [self[name] for name in ("rule_set", *FOR_TABLES)]

    @property
    def has_exceptions(self) -> bool:
        return any(form["operation"].value() for _who, form in [*self.groups, *self.children])

    def maths_is_valid(self) -> bool:
        parts = [self.maths, *(form for _who, form in [*self.groups, *self.children])]
        return all([part.is_valid() for part in parts])  # noqa: C419 - each must show its errors

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.maths_is_valid()])

    def clean(self) -> None:
        if self.cleaned_data.get("flight") in (Flying.TOGETHER, Flying.STATIONS):
            # Their boxes are hidden, and no table will be laid.
            usual = {name: self.fields[name].initial for name in FOR_TABLES}
            usual["rule_set"] = f"{usual_kind().name}:{usual_kind().built_in_offers()[0].key}"
            for name, value in usual.items():
                self.errors.pop(name, None)
                self.cleaned_data[name] = value
        chosen = self.rule_sets.get(self.cleaned_data.get("rule_set", ""))
        size = self.cleaned_data.get("table_size")
        if chosen and size is not None and size not in (seats := chosen.kind.players):
            words = {"game": chosen.kind.title, "fewest": seats[0], "most": seats[-1]}
            self.add_error("table_size", gettext("%(game)s seats %(fewest)s to %(most)s.") % words)

    def beyond_their_plans(self) -> list[tuple[Child, Today]]:
        plans = plans_for([child for child, _form in self.children], self.classroom)
        by_group = {group.pk: form.today for group, form in self.groups}
        groups = groups_of(self.classroom.pk)
        found = []
        for child, form in self.children:
            of_groups = (by_group.get(group, Today()) for group in groups.get(child.pk, ()))
            today = first_set(form.today, *of_groups, self.maths.today)
            if today.goes_beyond(plans[child.pk]):
                found.append((child, today))
        return found


def _usual_maths(classroom: Classroom) -> str:
    """Today's maths replaces the rules' operations, so it starts as the class's rules have them."""
    rules = default_of(choice_of(classroom)).rules
    usual = "" if rules.own_operations else ",".join(rules.operations)
    return usual if usual in wording.OPERATIONS else ""
