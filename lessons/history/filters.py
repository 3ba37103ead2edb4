"""Narrowing attempts to the ones behind a figure."""

from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import Q, QuerySet
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from lessons.day_fields import DaysForm
from lessons.history.search import matching
from lessons.maths.facts import Fact
from lessons.maths.families import ALL_FAMILIES, FactFamily, facts_in
from lessons.maths.mistakes import Mistake
from lessons.maths.operations import Operation
from lessons.models import NOT_ASKED, Attempt, Outcome, Source
from lessons.practice.wording import family_name, mistake_name
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.languages import signs

OPERATION_CHOICES = [
    ("", _("All operations")),
    (Operation.ADD.value, _("+ Adding")),
    (Operation.SUB.value, _("− Subtracting")),
    (Operation.MUL.value, signs.shown_lazily(_("× Multiplying"))),
    (Operation.DIV.value, signs.shown_lazily(_("÷ Dividing"))),
]
ANY_QUESTION = "asked"

_NOT_LISTED = {"invalid_choice": _("Choose one from the list.")}
_KEY_SIGNS = str.maketrans("−×X*·÷:", "-xxxx//", " ")


class FactField(forms.CharField):
    """Takes 7x8, 8 × 7 or 56/7."""

    def clean(self, value: Any) -> Fact | None:
        text = super().clean(value)
        try:
            return Fact.from_key(text.translate(_KEY_SIGNS)) if text else None
        except ValueError:
            raise forms.ValidationError(
                signs.shown(_("Write a fact like 7 × 8 or 15 − 6."))
            ) from None


class PeriodFilter(DaysForm):
    """What the dashboards and the history have in common. A class adds its groups."""

    operation = forms.ChoiceField(
        label=_("Operation"),
        choices=OPERATION_CHOICES,
        required=False,
        error_messages={"invalid_choice": _("Choose an operation from the list.")},
    )
    field_order = ["operation"]

    def __init__(self, data: Any, classroom: Classroom | None = None) -> None:
        super().__init__(data)
        self.classroom = classroom
        self.groups = {str(each.pk): each for each in classroom.groups.all()} if classroom else {}
        if classroom and (self.groups or data.get("group")):
            self.fields["group"] = forms.ChoiceField(
                label=_("Group"),
                choices=[("", _("Whole class")), *((k, g.name) for k, g in self.groups.items())],
                required=False,
                error_messages=_NOT_LISTED,
            )


class _LongList(forms.Select):
    """Django draws a template for each option, which here would be a fifth of the page's time."""

    def render(
        self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None
    ) -> SafeString:
        chosen = str(value or "")
        options = ((key, " selected" * (key == chosen), label) for key, label in self.choices)
        return format_html(
            '<select name="{}"{}>{}</select>',
            name,
            flatatt(self.build_attrs(self.attrs, attrs)),
            format_html_join("", '<option value="{}"{}>{}</option>', options),
        )


def _choice(label: Any, choices: Any) -> forms.ChoiceField:
    def with_any() -> list[tuple[str, Any]]:
        return [("", _("Any")), *choices()]

    return forms.ChoiceField(
        label=label, choices=with_any, required=False, widget=_LongList, error_messages=_NOT_LISTED
    )


class HistoryFilter(PeriodFilter):
    search = forms.CharField(
        label=_("Search"),
        required=False,
        max_length=80,
        widget=forms.TextInput({"type": "search", "placeholder": signs.shown_lazily("7 × 8")}),
    )
    fact = FactField(label=_("Fact"), required=False, max_length=20)
    family = _choice(_("Family"), lambda: [(f.key, family_name(f)) for f in ALL_FAMILIES])
    mistake = _choice(_("Possible mistake"), lambda: [(m.value, mistake_name(m)) for m in Mistake])
    source = _choice(_("Source"), lambda: [(ANY_QUESTION, _("Any question")), *Source.choices])
    outcome = _choice(_("Outcome"), lambda: Outcome.choices)
    first = forms.BooleanField(label=_("First tries only"), required=False)
    judged = forms.BooleanField(
        label=_("Only misses, and right answers without help"), required=False
    )
    struck = forms.BooleanField(label=_("Struck-out answers too"), required=False)

    field_order = ["search", "operation", "since", "until"]
    MORE = ("fact", "family", "mistake", "source", "outcome", "first", "judged", "struck")

    @property
    def main_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.MORE]

    @property
    def more_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.MORE]

    @property
    def uses_more(self) -> bool:
        return any(self.data.get(name) for name in self.MORE)

    def narrow(self, attempts: QuerySet[Attempt], zone: ZoneInfo) -> QuerySet[Attempt]:
        asked, wanted = self.cleaned_data, self.within(zone)
        if operation := asked["operation"]:
            mixed_in = Q(operation="mixed", text__contains=Operation(operation).sign)
            wanted &= Q(operation=operation) | mixed_in
        if group := asked.get("group"):
            wanted &= Q(child__groups=group)
        if fact := asked["fact"]:
            wanted &= Q(fact=fact.key)
        if family := asked["family"]:
            wanted &= Q(fact__in=_keys_in(FactFamily.from_key(family)))
        if mistake := asked["mistake"]:
            wanted &= Q(mistake__contains=mistake)
        if source := asked["source"]:
            wanted &= ~Q(source__in=NOT_ASKED) if source == ANY_QUESTION else Q(source=source)
        if outcome := asked["outcome"]:
            wanted &= Q(outcome=outcome)
        if asked["first"]:
            wanted &= Q(try_number=1) & ~Q(outcome=Outcome.PASSED_OVER)
        if asked["first"] and source == ANY_QUESTION:
            wanted &= Q(pictured=False)
        if asked["judged"]:
            wanted &= Q(outcome=Outcome.WRONG) | Q(outcome=Outcome.RIGHT, help_shown=False)
        # Figures link here by these filters, and must find as many rows as they counted.
        if self.uses_more and not asked["struck"]:
            wanted &= Q(struck_at=None)
        if search := asked["search"]:
            pupils = self.classroom.children.all() if self.classroom else _children_in(attempts)
            wanted &= matching(search, pupils)
        return attempts.filter(wanted)


def _children_in(attempts: QuerySet[Attempt]) -> QuerySet[Child]:
    return Child.objects.filter(pk__in=attempts.values("child"))


@cache
def _keys_in(family: FactFamily) -> list[str]:
    return sorted(fact.key for fact in facts_in(family))
