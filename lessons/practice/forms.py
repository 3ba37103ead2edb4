"""Setting a plan. Show a PlanForm with the template practice/plan_fields.html."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lessons.maths.facts import Fact
from lessons.maths.families import families_of
from lessons.maths.levels import RANGES, SUMS, Level, Plan
from lessons.maths.operations import Operation
from lessons.maths.support import Support
from lessons.maths.topics import TOPICS, Topic
from lessons.practice.plans import FLUENT_SECONDS, Preferences
from lessons.practice.schedules import tables_plan
from lessons.practice.wording import operation_name, topic_name
from sleepingqueens.languages import signs

MOST_FOCUS_FACTS = 30
_SIGNS = str.maketrans("×X*·÷:−–", "xxxx//--")


def _range_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        choices=[("", _("Off")), *((within, within) for within in RANGES)],
        coerce=int,
        required=False,
        widget=forms.RadioSelect,
    )


def _tables_field() -> forms.TypedMultipleChoiceField:
    return forms.TypedMultipleChoiceField(
        choices=[(table, table) for table in range(1, 13)],
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


class PlanForm(forms.Form):
    """`plan` fills it in; None is automatic, with `suggested` ticked ready for choosing.

    Once valid, `.plan` is what to pass to `set_plan`.
    """

    template_name = "practice/plan_fields.html"
    focus_when_automatic = False

    mode = forms.ChoiceField(
        choices=[("automatic", _("Automatic")), ("chosen", _("I’ll choose"))],
        widget=forms.RadioSelect,
    )
    add = _range_field()
    sub = _range_field()
    mul = _tables_field()
    div = _tables_field()
    to_twelve = forms.BooleanField(label=_("Take each table up to 12, not 10"), required=False)
    focus = forms.CharField(
        label=_("Facts to ask more often"),
        help_text=_("Optional. For example: 7x8, 6+7, 56/7"),
        required=False,
        max_length=400,
    )

    def __init__(
        self, *args: Any, plan: Plan | None = None, suggested: Plan | None = None, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.plan = plan
        shown = plan or suggested or Plan(())
        self.initial = {
            "mode": "chosen" if plan else "automatic",
            "add": "",
            "sub": "",
            "to_twelve": any(level.up_to == 12 for level in shown.levels),
            "focus": signs.shown(", ".join(fact.text for fact in shown.focus)),
            **{level.operation.value: level.within or level.tables or "" for level in shown.levels},
            **{f"{level.operation}_topics": level.topics for level in shown.levels},
            **self.initial,
        }
        for operation, topics in TOPICS.items():
            self.fields[operation].label = operation_name(operation)
            self.fields[f"{operation}_topics"] = forms.MultipleChoiceField(
                choices=[(each.value, topic_name(each, operation)) for each in topics],
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def rows(self) -> list[tuple[Operation, forms.BoundField, forms.BoundField]]:
        return [(each, self[each], self[f"{each}_topics"]) for each in Operation]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("mode") == "automatic":
            self.plan = None
        elif not self.errors:
            levels = tuple(self._level(o) for o in Operation if data[o] or data[f"{o}_topics"])
            if not levels:
                raise forms.ValidationError(gettext("Choose at least one thing to practise."))
            self.plan = Plan(levels, self._focus({each.operation for each in levels}))
        return data

    def _level(self, operation: Operation) -> Level:
        chosen = self.cleaned_data[operation]
        topics = tuple(each for each in Topic if each in self.cleaned_data[f"{operation}_topics"])
        if operation in SUMS or not chosen:
            return Level(operation, within=chosen or 0, topics=topics)
        up_to = 12 if self.cleaned_data["to_twelve"] or max(chosen) > 10 else 10
        return Level(operation, tables=tuple(sorted(set(chosen))), up_to=up_to, topics=topics)

    def _focus(self, operations: set[Operation]) -> tuple[Fact, ...]:
        text = re.sub(r"\s*([-+x/=])\s*", r"\1", self.cleaned_data["focus"].translate(_SIGNS))
        facts: dict[Fact, None] = {}
        for word in re.findall(r"[^\s,;]+", text):
            try:
                fact = Fact.from_key(word.partition("=")[0])
            except ValueError:
                fact = None
            if fact is None or not families_of(fact):
                problem = gettext("“%(fact)s” is not a fact we can ask. Write it like 7x8 or 13-6.")
                self.add_error("focus", problem % {"fact": word})
            elif fact.operation not in operations:
                problem = gettext("To ask %(fact)s, choose a level for %(sign)s above.")
                maths = {"fact": fact.text, "sign": fact.operation.sign}
                self.add_error("focus", signs.shown(problem % maths))
            else:
                facts[fact] = None
        if len(facts) > MOST_FOCUS_FACTS:
            problem = gettext("That is too many facts to favour. The most is %(most)d.")
            self.add_error("focus", problem % {"most": MOST_FOCUS_FACTS})
        return tuple(facts)


class ChildPlanForm(PlanForm):
    """Also takes facts to favour on an automatic plan, as `.automatic_focus`."""

    focus_when_automatic = True
    automatic_focus: tuple[Fact, ...] = ()

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.get("mode") == "automatic" and "focus" in data:
            self.automatic_focus = self._focus(set(Operation))
        return data


class OnlyTablesForm(forms.Form):
    """The short way to a plan of times tables and nothing else."""

    only = _tables_field()

    def __init__(self, data: Any, *, to_twelve: bool) -> None:
        super().__init__(data)
        self.to_twelve = to_twelve

    def clean_only(self) -> list[int]:
        if not self.cleaned_data["only"]:
            raise forms.ValidationError(gettext("Choose at least one table."))
        return list(self.cleaned_data["only"])

    @property
    def plan(self) -> Plan:
        return tables_plan(self.cleaned_data["only"], to_twelve=self.to_twelve)


class PreferencesForm(forms.Form):
    fluent_seconds = forms.TypedChoiceField(
        label=_("Call a fact fluent when it is answered within"),
        choices=zip(
            (*FLUENT_SECONDS, "off"),
            (_("3 seconds"), _("6 seconds"), _("12 seconds"), _("Don’t judge speed")),
            strict=True,
        ),
        coerce=lambda value: None if value == "off" else int(value),
        widget=forms.RadioSelect,
    )
    show_clock = forms.BooleanField(
        label=_("Show a clock during questions"),
        help_text=_("Best left off for a child who worries about speed."),
        required=False,
    )
    support = forms.MultipleChoiceField(
        label=_("Support"),
        help_text=_("With a picture or with choices, a fact takes longer to count as known."),
        choices=[
            (Support.PICTURES.value, _("Always show the picture")),
            (Support.FEWER_NEW.value, _("One new fact at a time in flights, not three")),
            (Support.MORE_TIME.value, _("More time, in timed checks and before a bot stands in")),
            (
                Support.CHOICES.value,
                _("Three pictured choices, not a keypad, for answers up to 20"),
            ),
        ],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, *args: Any, preferences: Preferences, **kwargs: Any) -> None:
        seconds, show_clock, support = preferences
        super().__init__(*args, **kwargs)
        self.initial = {
            "fluent_seconds": seconds or "off",
            "show_clock": show_clock,
            "support": support,
        }

    @property
    def preferences(self) -> Preferences:
        return Preferences(**self.cleaned_data | {"support": tuple(self.cleaned_data["support"])})
