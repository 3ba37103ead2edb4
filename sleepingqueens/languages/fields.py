"""Form fields for choosing a language and signs."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from sleepingqueens.languages import signs

AS_THE_DEVICE = _("Same as the device")


def language_field(label: Any, unset: Any = AS_THE_DEVICE, help_text: Any = "") -> forms.Field:
    """Each language is offered under its own name for itself."""
    choices = [("", unset), *settings.LANGUAGES]
    return forms.ChoiceField(label=label, help_text=help_text, choices=choices, required=False)


def signs_field(help_text: Any, unset: Any = None) -> forms.Field:
    return forms.ChoiceField(
        label=_("Signs for multiplying and dividing"),
        help_text=help_text,
        choices=[("", unset), *signs.choices()] if unset else signs.choices(),
        required=False,
    )
