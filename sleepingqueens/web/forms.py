"""Gives forms the site's own markup, and mends a field."""

from typing import Any

from django import forms
from django.forms.renderers import DjangoTemplates
from django.template import loader


class FormRenderer(DjangoTemplates):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"

    def get_template(self, template_name: str) -> Any:
        if template_name.startswith("django/"):
            return super().get_template(template_name)
        return loader.get_template(template_name)


class RowsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    """Django's own field lets SQLite fail on a key that is too large to store."""

    def clean(self, value: Any) -> Any:
        try:
            return super().clean(value)
        except OverflowError:
            message = forms.ModelChoiceField.default_error_messages["invalid_choice"]
            raise forms.ValidationError(message, "invalid_choice") from None
