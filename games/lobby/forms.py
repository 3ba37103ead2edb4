"""What a request for a new game must say, and what its house rules let it say."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.house_rules.choices import HouseRules
from games.house_rules.houses import Circle, House, circle_key
from games.house_rules.new_games import rules_for
from games.house_rules.rules_form import OWN_PLANS, RulesForm
from games.lobby.party import OPEN, Party, Player
from games.tables.kinds import KINDS, AnyKind, kind_or_usual
from games.tables.nameplates import BOT_NAMES
from lessons.maths.operations import Operation
from sleepingqueens.languages import signs

MOST_BOTS = 4


class NewGameForm(forms.Form):
    """A valid one has `players`, and `rules` for its `kind` of game."""

    game = forms.ChoiceField(choices=lambda: [(name, name) for name in KINDS], required=False)

    rules: Any
    players: list[Player]

    def __init__(self, data: QueryDict, party: Party):
        super().__init__(data)
        self.party = party
        self.kind: AnyKind = kind_or_usual(data.get("game", ""))
        self.offer_form = self.kind.offer_form(data, self.kind, party.visitor)
        self.offer = party.house.offer(data.get("rules") or party.house.default.key)

    def clean(self) -> dict[str, Any]:
        if self.offer is None:
            raise forms.ValidationError(gettext("Those rules are not on offer. Pick again."))
        if not self.errors:
            self.players = self.chosen_players()
            _check_seats(self.players, self.kind.players)
            self.house_rules = self.chosen_rules(self.offer.rules)
            _check_locks(self.party.house, self.house_rules)
            wanted = self.offer_form.rules(self.house_rules)
            self.rules = rules_for(self.party.house, self.kind, wanted)
        return self.cleaned_data

    def chosen_players(self) -> list[Player]:
        raise NotImplementedError

    def chosen_rules(self, offered: HouseRules) -> HouseRules:
        raise NotImplementedError

    @property
    def first_error(self) -> str:
        return str(next(iter(self.errors.values()))[0])


class QuickGameForm(NewGameForm):
    operation = forms.ChoiceField(
        choices=[(value, value) for value in (OWN_PLANS, *Operation)],
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), signs.shown_lazily(_("Pick + − × or ÷ to play."))
        ),
    )
    bot = forms.ChoiceField(choices=list(BOT_NAMES.items()), required=False)
    bots = forms.IntegerField(min_value=1, max_value=MOST_BOTS, required=False)

    def chosen_players(self) -> list[Player]:
        bots = [self.cleaned_data["bot"] or self.kind.table_bot] * (self.cleaned_data["bots"] or 1)
        own = self.party.own_keys
        # Children who fill a table by themselves need no bot.
        full = len(own) == self.kind.players[-1]
        return [self.party.players[key] for key in (own if full else own + bots)]

    def chosen_rules(self, offered: HouseRules) -> HouseRules:
        if self.cleaned_data["operation"] == OWN_PLANS:
            return offered
        operation = Operation(self.cleaned_data["operation"])
        return replace(offered, operations=(operation,), own_operations=False)


class TableForm(NewGameForm):
    def __init__(self, data: QueryDict, party: Party):
        super().__init__(data, party)
        self.candidates = party.players
        self.keys = data.getlist("seat")
        offered = (self.offer or party.house.default).rules
        # Rows that were drawn for another set, before the page caught up, are no changes to this.
        stale = self.offer and data.get("changes_to", self.offer.key) != self.offer.key
        self.changes = RulesForm(offered, None if stale else data, party.house.open_rows)
        circles = {circle_key(circle): circle for circle in party.circles}
        self.circle: Circle | None = circles.get(data.get("circle") or next(iter(circles), ""))

    def chosen_players(self) -> list[Player]:
        if not set(self.keys) <= self.candidates.keys():
            raise forms.ValidationError(gettext("Somebody at this table cannot play here."))
        if OPEN in self.keys and self.circle is None:
            raise forms.ValidationError(gettext("Choose who may join."))
        return [self.candidates[key] for key in self.keys]

    def chosen_rules(self, offered: HouseRules) -> HouseRules:
        if not self.changes.is_valid():
            raise forms.ValidationError(str(next(iter(self.changes.errors.values()))[0]))
        return self.changes.rules


def _check_seats(players: list[Player], seats: range) -> None:
    if len(players) not in seats:
        message = gettext("This game is for %(least)d to %(most)d players.")
        raise forms.ValidationError(message % {"least": seats[0], "most": seats[-1]})
    if not any(player.is_here for player in players):
        raise forms.ValidationError(gettext("Give somebody at this device a seat."))
    if any(player.is_unique and players.count(player) > 1 for player in players):
        raise forms.ValidationError(gettext("Each person can have only one seat."))


def _check_locks(house: House, rules: HouseRules) -> None:
    if rows := house.forbidden(rules):
        message = gettext("Only a grown-up can change this rule: %(rule)s.")
        raise forms.ValidationError(message % {"rule": rows[0].title})
