from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.house_rules.choices import PRACTICE, rule_sets_for
from games.house_rules.houses import default_of
from games.house_rules.models import HouseChoice, RuleSet
from games.house_rules.rows import ROW_KEYS
from games.queens.rules import PRESETS, Rules
from sleepingqueens.accounts.models import Adult

MOST_SETS = 30


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name of these rules"), max_length=40)

    def __init__(self, data: Any, adult: Adult, rule_set: RuleSet):
        super().__init__(data, initial={"name": rule_set.name})
        self.others = [each for each in rule_sets_for(adult) if each.key != rule_set.key]
        self.is_full = rule_set.pk is None and adult.rule_sets.count() >= MOST_SETS

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if self.is_full:
            raise forms.ValidationError(gettext("You have too many sets. Delete one first."))
        if name.casefold() in {other.name.casefold() for other in self.others}:
            raise forms.ValidationError(gettext("You already have rules with that name."))
        return name


class ChoiceForm(forms.Form):
    """A family's or class's usual rules, and the rows that its children may change."""

    rule_set = forms.ChoiceField()
    may_change = forms.MultipleChoiceField(choices=[(key, key) for key in ROW_KEYS], required=False)

    def __init__(self, data: Any, adult: Adult, choice: HouseChoice):
        may_change = [key for key in ROW_KEYS if key not in choice.locked]
        super().__init__(
            data, initial={"rule_set": default_of(choice).key, "may_change": may_change}
        )
        self.choice = choice
        self.offers = {each.key: each for each in rule_sets_for(adult)}
        self.fields["rule_set"] = forms.ChoiceField(
            choices=[(key, each.name) for key, each in self.offers.items()],
            error_messages=dict.fromkeys(
                ("required", "invalid_choice"), gettext("Pick one of these sets of rules.")
            ),
        )

    @property
    def rules(self) -> Rules:
        return self.offers[self.cleaned_data["rule_set"]].rules

    def save(self) -> None:
        key = self.cleaned_data["rule_set"]
        if key in PRESETS:
            self.choice.preset, self.choice.rule_set = key, None
        else:
            self.choice.preset, self.choice.rule_set_id = PRACTICE, RuleSet.id_in(key)
        self.choice.locked = [k for k in ROW_KEYS if k not in self.cleaned_data["may_change"]]
        self.choice.save()
