"""What a teacher can choose to play: each game with each of its rule sets."""

from dataclasses import dataclass
from typing import Any

from games.house_rules import houses
from games.tables.kinds import KINDS, AnyKind, usual_kind
from sleepingqueens.accounts.models import Adult, Classroom
from sleepingqueens.accounts.visitor import Visitor


@dataclass(frozen=True)
class RuleSet:
    kind: AnyKind
    name: str
    rules: Any

    @property
    def label(self) -> str:
        return f"{self.kind.title}: {self.name}" if self.name else str(self.kind.title)


def rule_sets(adult: Adult) -> dict[str, RuleSet]:
    return {
        f"{kind.name}:{key}": RuleSet(kind, str(name), rules)
        for kind in KINDS.values()
        for key, name, rules in kind.offers(Visitor(adult_id=adult.pk))
    }


def built_in_name(key: str) -> str | None:
    """In the reader's language. None for the key of somebody's own rules or deck."""
    game, _colon, offered = key.partition(":")
    offers = KINDS[game].built_in_offers() if game in KINDS else []
    return next((offer.name for offer in offers if offer.key == offered), None)


def default_key(classroom: Classroom) -> str:
    return f"{usual_kind().name}:{houses.default_of(houses.choice_of(classroom)).key}"
