from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from sleepingqueens.accounts.choices import known_time_zone, time_zone_choices
from sleepingqueens.accounts.models import Classroom
from sleepingqueens.accounts.school_years import SYSTEMS
from sleepingqueens.languages.fields import language_field
from sleepingqueens.web.forms import RowsField


class ClassesForm(forms.Form):
    """Ticks some of the classes `offered`, if there are any."""

    classes_label = _("Classes to bring into the school")

    def __init__(self, *args: Any, offered: QuerySet[Classroom], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if offered:
            self.fields["classes"] = RowsField(
                offered,
                label=self.classes_label,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    @property
    def ticked(self) -> list[Classroom]:
        return list(self.cleaned_data.get("classes", ()))


class NewSchoolForm(ClassesForm):
    name = forms.CharField(label=_("School name"), max_length=60)
    time_zone = forms.Field(required=False, widget=forms.HiddenInput({"data-time-zone": True}))

    def clean_time_zone(self) -> str:
        return known_time_zone(self.cleaned_data["time_zone"])


class SchoolForm(forms.Form):
    name = forms.CharField(label=_("School name"), max_length=60)
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=time_zone_choices)
    language = language_field(_("Pupils’ language"))
    year_system = forms.ChoiceField(label=_("School years"), choices=SYSTEMS)


class PostForm(ClassesForm):
    classes_label = _("Classes they teach")

    as_lead = forms.BooleanField(
        label=_("A lead, who sees and manages every class"), required=False
    )


class InviteForm(PostForm):
    field_order = ["email"]

    email = forms.EmailField(label=_("Email address"), max_length=254)

    def clean_email(self) -> str:
        return str(self.cleaned_data["email"]).lower()
