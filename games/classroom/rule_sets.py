"""What a teacher can choose to play: each game with each of its rule sets."""

from dataclasses import dataclass
from typing import Any

from games.house_rules import houses
from games.house_rules.choices import CLASSIC, PRACTICE, preset, rule_sets_for
from games.queens_table.kind import QUEENS
from games.tables.kinds import KINDS, AnyKind
from games.teaparty_table.kind import TEA_PARTY
from games.teaparty_table.setup import built_in_decks, deck_choices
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
        for key, name, rules in _of_kind(kind, adult)
    }


def built_in_name(key: str) -> str | None:
    """In the reader's language. None for the key of somebody's own rules or deck."""
    names = {f"{QUEENS.name}:{each}": preset(each).name for each in (PRACTICE, CLASSIC)}
    decks = built_in_decks(TEA_PARTY.default_rules())
    return (names | {f"{TEA_PARTY.name}:{each.key}": each.name for each in decks}).get(key)


def default_key(classroom: Classroom) -> str:
    return f"{QUEENS.name}:{houses.default_of(houses.choice_of(classroom)).key}"


def _of_kind(kind: AnyKind, adult: Adult) -> list[tuple[str, Any, Any]]:
    if kind is QUEENS:
        return list(rule_sets_for(adult))
    return list(deck_choices(Visitor(adult_id=adult.pk), kind.default_rules()))
