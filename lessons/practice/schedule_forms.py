"""A term's schedule, as a teacher types it."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lessons.day_fields import DayField
from lessons.maths.schedules import LONGEST_WEEKS, Stretch, first_flaw
from lessons.maths.typed_tables import read_tables
from lessons.practice.models import Schedule

ROWS = 14


class ScheduleForm(forms.Form):
    """Once valid, `.stretches` has the rows that were filled in."""

    starts = DayField(label=_("Week 1 is the week of"))
    with_earlier = forms.BooleanField(label=_("Keep the earlier weeks’ tables in"), required=False)
    dividing = forms.BooleanField(label=_("Dividing as well"), required=False)
    to_twelve = forms.BooleanField(label=_("Take each table up to 12, not 10"), required=False)

    def __init__(self, data: Any, schedule: Schedule) -> None:
        initial: dict[str, Any] = {name: getattr(schedule, name) for name in self.base_fields}
        for row, each in enumerate(schedule.stretches):
            tables = ", ".join(map(str, each.tables))
            initial |= {
                f"first-{row}": each.first,
                f"last-{row}": each.last,
                f"tables-{row}": tables,
            }
        super().__init__(data, initial=initial)
        self.stretches: list[Stretch] = []
        for row in range(ROWS):
            for name, label in ("first", _("From week")), ("last", _("To week")):
                self.fields[f"{name}-{row}"] = forms.IntegerField(
                    min_value=1,
                    max_value=LONGEST_WEEKS,
                    required=False,
                    widget=forms.NumberInput({"aria-label": label}),
                )
            self.fields[f"tables-{row}"] = forms.CharField(
                required=False, max_length=60, widget=forms.TextInput({"aria-label": _("Tables")})
            )

    def rows(self) -> list[list[forms.BoundField]]:
        return [
            [self[f"{name}-{row}"] for name in ("first", "last", "tables")] for row in range(ROWS)
        ]

    def clean_starts(self) -> date:
        day: date = self.cleaned_data["starts"]
        return day - timedelta(day.weekday())

    def clean(self) -> None:
        for row in range(ROWS):
            self._read(row)
        if self.errors:
            return
        if not self.stretches:
            raise forms.ValidationError(gettext("Fill in at least one row."))
        if flaw := first_flaw(self.stretches):
            gap = gettext("Week %(week)d has no tables. Stretch a row over a holiday.")
            overlap = gettext("Week %(week)d is in two rows.")
            raise forms.ValidationError((gap if flaw.is_gap else overlap) % {"week": flaw.week})

    def _read(self, row: int) -> None:
        names = [f"{name}-{row}" for name in ("first", "last", "tables")]
        first, last, typed = map(self.cleaned_data.get, names)
        if self.errors.keys() & set(names) or not (first or last or typed):
            return
        try:
            tables = read_tables(typed or "")
        except ValueError:
            tables = ()
        if not first:
            self.add_error(names[0], gettext("Say which week this is."))
        elif (last or first) < first:
            self.add_error(names[1], gettext("This is before week %(week)d.") % {"week": first})
        elif not tables:
            problem = gettext("Week %(week)d needs tables from 1 to 12, such as 7, 8 or 6-9.")
            self.add_error(names[2], problem % {"week": first})
        else:
            self.stretches.append(Stretch(first, last or first, tables))
