"""Asking an adult for a day, or for a run of days."""

from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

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


class DaysForm(forms.Form):
    since = DayField(label=_("From"), required=False)
    until = DayField(label=_("To"), required=False)

    def clean(self) -> dict[str, Any]:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and since > until:
            raise forms.ValidationError(_("The first date is after the last. Swap them round."))
        return self.cleaned_data

    def within(self, zone: ZoneInfo) -> Q:
        """Both dates count in full, from midnight to midnight in `zone`."""
        found = Q()
        if since := self.cleaned_data["since"]:
            found &= Q(at__gte=datetime.combine(since, time.min, zone))
        if until := self.cleaned_data["until"]:
            found &= Q(at__lt=datetime.combine(until + timedelta(days=1), time.min, zone))
        return found
