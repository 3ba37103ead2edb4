"""Spending stars, and wearing what they bought. Stars earned are never taken away."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.castle.models import Choices, Purchase
from games.castle.things import THINGS, Shelf, Thing
from lessons.practice.learners import locked_learner
from lessons.practice.progress import stars_of
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

_FREE = {thing.shelf.value: thing for thing in THINGS.values() if not thing.price}


@dataclass(frozen=True)
class Wardrobe:
    owned: set[str]
    balance: int

    @property
    def for_castle(self) -> list[Thing]:
        return [thing for thing in THINGS.values() if thing.spot and thing.key in self.owned]

    def newly_in_reach(self, earned: int) -> list[Thing]:
        """What the latest `earned` stars have made affordable."""
        unowned = (thing for thing in THINGS.values() if thing.key not in self.owned)
        return [each for each in unowned if self.balance - earned < each.price <= self.balance]


def wardrobe_of(child: Child) -> Wardrobe:
    bought = dict(Purchase.objects.filter(child=child).values_list("thing", "price"))
    owned = {*bought, *(thing.key for thing in _FREE.values())}
    return Wardrobe(owned, stars_of(child) - sum(bought.values()))


def choices_of(child: Child) -> Choices:
    """One query for each child object, however often a page asks."""
    return getattr(child, "choices", None) or Choices(child_id=child.pk)


def outfit_of(child: Child | None) -> dict[str, Thing]:
    """By shelf. A guest has what is free."""
    worn = choices_of(child).worn if child else {}
    return _FREE | {shelf: THINGS[key] for shelf, key in worn.items() if key in THINGS}


@writing()
def buy(child: Child, thing: Thing) -> str | None:
    """Puts it on, too. Gives the reason if nothing was bought."""
    locked_learner(child)
    wardrobe = wardrobe_of(child)
    if thing.key in wardrobe.owned:
        return _("That is yours already. No stars were spent.")
    if (missing := thing.price - wardrobe.balance) > 0:
        words = ngettext("%(count)s more star to go!", "%(count)s more stars to go!", missing)
        return words % {"count": missing}
    Purchase.objects.create(child=child, thing=thing.key, price=thing.price)
    wear(child, thing)
    return None


@writing()
def wear(child: Child, thing: Thing, *, on: bool = True) -> None:
    if thing.shelf is not Shelf.CASTLE and thing.key in wardrobe_of(child).owned:
        choices, _new = Choices.objects.select_for_update().get_or_create(child=child)
        others = {shelf: key for shelf, key in choices.worn.items() if key != thing.key}
        choices.worn = others | {thing.shelf.value: thing.key} if on else others
        choices.save()


@writing()
def choose(child: Child, **chosen: str) -> None:
    Choices.objects.update_or_create(child=child, defaults=chosen)
