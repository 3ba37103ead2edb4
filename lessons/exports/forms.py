from datetime import datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from lessons.history.filters import DayField

from .files import FORMATS


class ExportForm(forms.Form):
    file = forms.ChoiceField(error_messages={"invalid_choice": _("Choose one of the files below.")})
    since = DayField(label=_("From"), required=False)
    until = DayField(label=_("To"), required=False)

    def __init__(self, data: Any, sheets: list[str]) -> None:
        super().__init__(data)
        names = [f"{sheet}.{extension}" for sheet in sheets for extension in FORMATS]
        self.fields["file"].choices = [(name, name) for name in names]  # type: ignore[attr-defined]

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
