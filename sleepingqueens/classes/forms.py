from datetime import date, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from sleepingqueens.accounts.choices import time_zone_choices
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.accounts.school_years import year_system_field
from sleepingqueens.languages.fields import language_field, signs_field
from sleepingqueens.languages.signs import USUAL


class ClassForm(forms.Form):
    name = forms.CharField(label=_("Class name"), max_length=60)
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("Days and times in this class’s records follow it."),
        choices=time_zone_choices,
    )
    language = language_field(
        _("Pupils’ language"),
        help_text=_("For signing in, and for pupils whose own page or family names no other."),
    )
    signs = signs_field(_("For this class’s sessions, assignments, reports and printouts."))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["year_system"] = year_system_field(self.initial.get("year_system", ""))

    def clean_year_system(self) -> str:
        return str(self.cleaned_data["year_system"] or self.initial.get("year_system", ""))

    def clean_signs(self) -> str:
        return self.cleaned_data["signs"] or USUAL


class PupilsForm(forms.Form):
    """Ticks some of a class's children."""

    children: "forms.ModelMultipleChoiceField[Child]" = forms.ModelMultipleChoiceField(
        None, error_messages={"required": _("Choose at least one child.")}
    )

    def __init__(self, *args: Any, classroom: Classroom, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.classroom = classroom
        self._offer("children", classroom.children.all())

    def _offer(self, name: str, choices: QuerySet[Any]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = choices

    def ticked(self) -> set[str]:
        return {str(each) for each in self["children"].value() or ()}


class GroupForm(PupilsForm):
    name = forms.CharField(label=_("Group name"), max_length=40)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        others = self.classroom.groups.exclude(name=self.initial.get("name", ""))
        if any(other.name.casefold() == name.casefold() for other in others):
            raise forms.ValidationError(_("This class already has a group with that name."))
        return name


class MoveForm(PupilsForm):
    to: "forms.ModelChoiceField[Classroom]" = forms.ModelChoiceField(
        None, label=_("Move them to"), empty_label=None
    )
    older = forms.BooleanField(label=_("They are going up a school year"), required=False)

    def __init__(self, *args: Any, destinations: QuerySet[Classroom], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._offer("to", destinations)


class CoverForm(forms.Form):
    DAYS_AHEAD = 14

    def __init__(self, data: Any, classroom: Classroom) -> None:
        super().__init__(data)
        today = timezone.localdate(timezone=ZoneInfo(classroom.time_zone))
        days = [today + timedelta(ahead) for ahead in range(self.DAYS_AHEAD + 1)]
        self.fields["day"] = forms.TypedChoiceField(
            label=_("Their day"),
            coerce=date.fromisoformat,
            choices=[(day.isoformat(), date_format(day, "l j M")) for day in days],
        )
