"""What a game lets people choose before it starts, and tells them of its rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from sleepingqueens.accounts.visitor import Visitor

if TYPE_CHECKING:
    from games.tables.kinds import AnyKind, MathsRules


class Offer(NamedTuple):
    """A way to play a game. Its key is stored, and its name is in the reader's language."""

    key: str
    name: str
    rules: Any


@dataclass(frozen=True)
class Page:
    """One idea in a rulebook."""

    key: str
    title: str
    words: str
    # Rows of cards, queens and signs.
    rows: Sequence[SafeString]
    note: str = ""


class OfferForm(forms.Form):
    """A game's own part of the page that sets a table. This one picks among its offers."""

    template_name = "games/lobby/offers.html"
    parameter = "offer"

    def __init__(self, data: QueryDict, kind: AnyKind, visitor: Visitor) -> None:
        super().__init__(data)
        self.kind, self.visitor = kind, visitor

    @cached_property
    def offers(self) -> list[Offer]:
        return self.kind.offers(self.visitor)

    @property
    def chosen_key(self) -> str:
        return self.data.get(self.parameter) or self.kind.built_in_offers()[0].key

    def not_on_offer(self) -> str:
        return gettext("Those rules are not on offer. Pick again.")

    def rules(self, house_rules: MathsRules) -> Any:
        """Given the house rules that were chosen with it. May raise ValidationError."""
        for offer in self.offers:
            if offer.key == self.chosen_key:
                return self.kind.under_house_rules(offer.rules, house_rules, {"operations"})
        raise forms.ValidationError(self.not_on_offer())
