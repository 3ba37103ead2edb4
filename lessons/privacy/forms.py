from datetime import datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from lessons.day_fields import DayField
from sleepingqueens.accounts.models import Adult

LARGEST_ID = 2**63 - 1


class MinuteField(forms.TimeField):
    widget = forms.TimeInput({"type": "time"}, format="%H:%M")
    input_formats = ["%H:%M"]


class StrikeForm(forms.Form):
    """Names one attempt, one game, or a span of time."""

    attempt = forms.IntegerField(required=False, min_value=1, max_value=LARGEST_ID)
    activity = forms.IntegerField(required=False, min_value=1, max_value=LARGEST_ID)
    since = DayField(label=_("From this day"), required=False)
    since_time = MinuteField(label=_("From this time (optional)"), required=False)
    until = DayField(label=_("To this day (optional)"), required=False)
    until_time = MinuteField(label=_("To this time (optional)"), required=False)

    def __init__(self, data: Any, zone: ZoneInfo) -> None:
        super().__init__(data)
        self.zone = zone
        self.which = Q(pk=None)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        if given["attempt"]:
            self.which = Q(pk=given["attempt"])
        elif given["activity"]:
            self.which = Q(activity=given["activity"])
        elif given["since"]:
            self.which = self._span(**given)
        else:
            raise forms.ValidationError(_("Choose a game, or give the day."))
        return given

    def _span(self, **given: Any) -> Q:
        """The last minute counts in full."""
        start = datetime.combine(given["since"], given["since_time"] or time.min, self.zone)
        last_minute = given["until_time"] or time(23, 59)
        last = datetime.combine(given["until"] or given["since"], last_minute, self.zone)
        if last < start:
            raise forms.ValidationError(_("The start is after the end. Swap them round."))
        return Q(at__gte=start, at__lt=last + timedelta(minutes=1))


class RetentionForm(forms.Form):
    months = forms.IntegerField(
        label=_("Months to keep attempts and games"),
        help_text=_("From 1 to 120. Twelve keeps one school year."),
        min_value=1,
        max_value=120,
    )


class LeavingForm(forms.Form):
    successor = forms.ModelChoiceField(
        Adult.objects.none(),
        label=_("Who takes over as admin?"),
        help_text=_("You are the only admin, and other adults use this site."),
        empty_label=_("Choose…"),
    )
    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, data: Any, asker: Adult, successors: QuerySet[Adult]) -> None:
        super().__init__(data)
        self.asker = asker
        self.fields["successor"].queryset = successors  # type: ignore[attr-defined]
        if not successors:
            del self.fields["successor"]

    def clean_password(self) -> None:
        if not self.asker.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))
