"""The facts and families that a button on a report passes on."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily
from lessons.practice.forms import MOST_FOCUS_FACTS


class FactsForm(forms.Form):
    """Repeated `fact` and `family` keys, cleaned to lists of `Fact` and `FactFamily`."""

    fact = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    family = forms.Field(required=False, widget=forms.MultipleHiddenInput)

    def clean(self) -> dict[str, Any]:
        try:
            facts = [Fact.from_key(key) for key in self.cleaned_data["fact"]]
            families = [FactFamily.from_key(key) for key in self.cleaned_data["family"]]
        except ValueError:
            raise forms.ValidationError(
                _("Those are not facts we know. Choose them again from a report.")
            ) from None
        if not facts and not families:
            raise forms.ValidationError(_("No facts were chosen. Choose some from a report."))
        if len(facts) + len(families) > MOST_FOCUS_FACTS:
            raise forms.ValidationError(
                _("Choose %(most)d facts at most."), params={"most": MOST_FOCUS_FACTS}
            )
        return {"fact": list(dict.fromkeys(facts)), "family": list(dict.fromkeys(families))}
