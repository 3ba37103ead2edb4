"""Narrowing a child's attempts by operation and dates."""

from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from lessons.maths.operations import Operation
from lessons.models import Attempt

OPERATION_CHOICES = [
    ("", _("All operations")),
    (Operation.ADD.value, _("+ Adding")),
    (Operation.SUB.value, _("− Subtracting")),
    (Operation.MUL.value, _("× Multiplying")),
    (Operation.DIV.value, _("÷ Dividing")),
]
EARLIEST, LATEST = date(2000, 1, 1), date(2999, 12, 31)


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    # One format only: 03/04 is a different day on each side of the Atlantic.
    input_formats = ["%Y-%m-%d"]
    default_error_messages = {"invalid": _("That is not a date we can use. Pick one again.")}

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and not EARLIEST <= value <= LATEST:
            raise forms.ValidationError(self.error_messages["invalid"])


class HistoryFilter(forms.Form):
    operation = forms.ChoiceField(
        label=_("Operation"),
        choices=OPERATION_CHOICES,
        required=False,
        error_messages={"invalid_choice": _("Choose an operation from the list.")},
    )
    since = DayField(label=_("From"), required=False)
    until = DayField(label=_("To"), required=False)

    def clean(self) -> dict[str, Any]:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and since > until:
            raise forms.ValidationError(_("The first date is after the last. Swap them round."))
        return self.cleaned_data

    def narrow(self, attempts: QuerySet[Attempt], zone: ZoneInfo) -> QuerySet[Attempt]:
        """Both dates count in full, from midnight to midnight in `zone`."""
        if operation := self.cleaned_data["operation"]:
            mixed_in = Q(operation="mixed", text__contains=Operation(operation).sign)
            attempts = attempts.filter(Q(operation=operation) | mixed_in)
        if since := self.cleaned_data["since"]:
            attempts = attempts.filter(at__gte=datetime.combine(since, time.min, zone))
        if until := self.cleaned_data["until"]:
            day_after = until + timedelta(days=1)
            attempts = attempts.filter(at__lt=datetime.combine(day_after, time.min, zone))
        return attempts
