"""Who sits at a real table, and the house rules that they play by."""

from dataclasses import dataclass
from functools import cached_property

from django.http import Http404, HttpRequest
from msgspec.structs import replace

from games.house_rules import houses
from games.house_rules.choices import NamedRules
from games.lobby.party import party_of
from games.queens.rules import Rules, SeatRules
from lessons.maths.equations import EquationRules
from lessons.maths.operations import Operation
from lessons.practice.plans import plan_for
from sleepingqueens.accounts.access import children_at_home
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.access import pupils_of


@dataclass
class RealTable:
    children: list[Child]
    classroom: Classroom | None
    house: houses.House
    # The key of the rules that the players chose, if not the usual ones.
    chosen: str = ""

    @cached_property
    def offers(self) -> list[NamedRules]:
        """Some differ only in what needs a screen."""
        different: dict[Rules, NamedRules] = {}
        for offer in self.house.offers:
            different.setdefault(_on_cardboard(offer.rules), offer)
        return list(different.values())

    @property
    def offer(self) -> NamedRules:
        return self.house.offer(self.chosen) or self.house.default

    @property
    def rules(self) -> Rules:
        return _on_cardboard(self.offer.rules)

    def equation_rules(self, child: Child | None) -> EquationRules:
        """A printed set may have a 0, whatever the rules."""
        own = plan_for(child, self.classroom).operations if child else tuple(Operation)
        return replace(self.rules.equation_rules(SeatRules(own)), zero=True)


def _on_cardboard(rules: Rules) -> Rules:
    return replace(rules, tailored=False, questions=0, lantern=False, bot_checks=False)


def table_at(request: HttpRequest, classroom_id: int | None = None) -> RealTable:
    """An adult has their family, or the class that `?class=` names. A device has its children."""
    party, chosen = party_of(request), request.GET.get("rules", "")
    named = str(classroom_id or request.GET.get("class", ""))
    if party.adult is None:
        return RealTable(party.handed_to, party.classroom, party.house, chosen)
    if not named:
        return RealTable(list(children_at_home(party.adult)), None, party.house, chosen)
    for room in party.adult.classrooms.filter(archived_at=None):
        if str(room.pk) == named:
            return RealTable(pupils_of(room), room, houses.class_house(room), chosen)
    raise Http404
