"""Which rules a family or class plays by, and what its children may change."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext

from games.house_rules.choices import (
    CLASSIC,
    LANTERN,
    PRACTICE,
    NamedRules,
    named,
    preset,
    rule_sets_for,
)
from games.house_rules.models import HouseChoice
from games.house_rules.rows import ROWS, Row, differing, with_rows_from
from games.queens.rules import Rules
from sleepingqueens.accounts.access import family_of, homes_of
from sleepingqueens.accounts.households import family_name
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family

Circle = Family | Classroom
# What sets the presets apart. With one locked, a game could not be called by another's name.
_PRACTICE_ROWS = frozenset({"tailored", "questions", "lantern"})


@dataclass(frozen=True)
class House:
    """What somebody may start: `offers[0]` unless they choose otherwise."""

    offers: tuple[NamedRules, ...]
    locked: frozenset[str] = frozenset()
    chosen_at: datetime | None = None

    @property
    def default(self) -> NamedRules:
        return self.offers[0]

    @property
    def open_rows(self) -> list[Row]:
        return [row for row in ROWS if row.key not in self.locked]

    def offer(self, key: str) -> NamedRules | None:
        return next((offer for offer in self.offers if offer.key == key), None)

    def forbidden(self, rules: Rules) -> list[Row]:
        return [row for row in differing(rules, self.default.rules) if row.key in self.locked]


def circles_of(adult: Adult) -> list[Circle]:
    return [*homes_of(adult), *adult.classrooms.filter(archived_at=None).order_by("name")]


def circle_key(circle: Circle) -> str:
    return f"{'family' if isinstance(circle, Family) else 'class'}-{circle.pk}"


def circle_name(circle: Circle, viewer: Adult | None = None) -> str:
    """An adult with several families needs to tell them apart."""
    if not isinstance(circle, Family):
        return circle.name
    several = viewer and len(homes_of(viewer)) > 1
    return family_name(circle, viewer) if viewer and several else gettext("Our family")


def circle_field(circle: Circle) -> dict[str, Circle]:
    return {"family" if isinstance(circle, Family) else "classroom": circle}


def choice_of(circle: Circle) -> HouseChoice:
    """Unsaved until an adult has chosen."""
    found = HouseChoice.objects.filter(**circle_field(circle)).select_related("rule_set").first()
    return found or HouseChoice(**circle_field(circle))


def default_of(choice: HouseChoice) -> NamedRules:
    return named(choice.rule_set) if choice.rule_set else preset(choice.preset)


def guests_house() -> House:
    return _childrens_house(HouseChoice())


def adults_house(adult: Adult) -> House:
    choice = choice_of(family_of(adult))
    default = default_of(choice)
    others = (each for each in rule_sets_for(adult) if each.key != default.key)
    return House((default, *others), chosen_at=choice.chosen_at)


def class_house(classroom: Classroom) -> House:
    return _childrens_house(choice_of(classroom))


def childs_house(child: Child, classroom: Classroom | None = None) -> House:
    """The choice of `classroom` if one is given, else the family's, else their class's."""
    choices = HouseChoice.objects.select_related("rule_set").order_by("-pk")
    if classroom:
        return class_house(classroom)
    in_class = Q(classroom__children=child, classroom__archived_at=None)
    found = list(choices.filter(Q(family__children=child) | in_class))
    at_home = [choice for choice in found if choice.family_id]
    return _childrens_house(next(iter(at_home + found), HouseChoice()))


def _childrens_house(choice: HouseChoice) -> House:
    default, locked = default_of(choice), frozenset(choice.locked)
    offers = [default]
    for key in (LANTERN, PRACTICE, CLASSIC):
        other = preset(key)
        changes = {row.key for row in differing(other.rules, default.rules)}
        if key == default.key or changes & locked & _PRACTICE_ROWS:
            continue
        # A locked goal may count on the extra queens.
        kept = locked | {"extra_queens"} if "goal" in locked else locked
        offers.append(other._replace(rules=with_rows_from(other.rules, default.rules, kept)))
    return House(tuple(offers), locked, choice.chosen_at)
