from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from lessons.day_fields import DaysForm
from lessons.exports.files import FORMATS


class ExportForm(DaysForm):
    file = forms.ChoiceField(error_messages={"invalid_choice": _("Choose one of the files below.")})

    def __init__(self, data: Any, sheets: list[str]) -> None:
        super().__init__(data)
        names = [f"{sheet}.{extension}" for sheet in sheets for extension in FORMATS]
        self.fields["file"].choices = [(name, name) for name in names]  # type: ignore[attr-defined]
