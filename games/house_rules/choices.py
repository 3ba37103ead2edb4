"""The sets of rules that an adult can choose between."""

from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.house_rules.models import RuleSet
from games.queens.rules import PRESETS, Rules
from sleepingqueens.accounts.models import Adult

# House rules are the card game's rules. Other games take only their maths.
HouseRules = Rules

LANTERN, PRACTICE, CLASSIC = "lantern", "practice", "classic"
_PRESET_NAMES = {LANTERN: _("Lantern"), PRACTICE: _("Practice"), CLASSIC: _("Classic")}


class NamedRules(NamedTuple):
    key: str
    name: str
    rules: Rules


def preset(key: str) -> NamedRules:
    return NamedRules(key, str(_PRESET_NAMES[key]), PRESETS[key])


def presets() -> list[NamedRules]:
    return [preset(key) for key in _PRESET_NAMES]


def named(rule_set: RuleSet) -> NamedRules:
    return NamedRules(rule_set.key, rule_set.name, rule_set.rules)


def rule_sets_for(adult: Adult | int) -> list[NamedRules]:
    """The presets, then the adult's own sets and those their families and classes play by."""
    theirs = (
        Q(owner=adult) | Q(choices__family__adults=adult) | Q(choices__classroom__teachers=adult)
    )
    saved = RuleSet.objects.filter(theirs).distinct()
    return [*presets(), *map(named, saved)]
