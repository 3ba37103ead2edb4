"""The draw deck."""

from enum import StrEnum

from msgspec import Struct

HAND_SIZE = 5


class Kind(StrEnum):
    KING = "king"
    JESTER = "jester"
    KNIGHT = "knight"
    POTION = "potion"
    WAND = "wand"
    DRAGON = "dragon"
    NUMBER = "number"


DEFENCE_AGAINST = {Kind.KNIGHT: Kind.DRAGON, Kind.POTION: Kind.WAND}
_FIGHTING_CARDS = {Kind.KNIGHT: 4, Kind.POTION: 4, Kind.WAND: 3, Kind.DRAGON: 3}


class Card(Struct, frozen=True):
    """A number shows and counts as `face`, but a jester counts `printed`.

    A king's `printed`, 1 to 8, says which king he is.
    """

    kind: Kind
    printed: int = 0
    face: int = 0

    @property
    def code(self) -> str:
        """How a move names this card: "king", "dragon", "7"."""
        return str(self.face) if self.kind is Kind.NUMBER else self.kind.value

    @property
    def as_printed(self) -> "Card":
        """Without any face that the tailored deck gave it."""
        return Card(self.kind, self.printed, self.printed) if self.kind is Kind.NUMBER else self


def deck(*, gentle: bool = False) -> list[Card]:
    cards = [Card(Kind.KING, portrait) for portrait in range(1, 9)] + [Card(Kind.JESTER)] * 5
    if not gentle:
        cards += [Card(kind) for kind, count in _FIGHTING_CARDS.items() for _ in range(count)]
    return cards + [Card(Kind.NUMBER, number, number) for number in range(1, 11)] * 4


def stack(pile: list[Card], kinds: tuple[Kind, ...]) -> tuple[Card, ...]:
    """The pile with cards of these kinds brought to its top, which is its end."""
    rest = list(pile)
    top = [rest.pop([card.kind for card in rest].index(kind)) for kind in kinds]
    return (*rest, *reversed(top))


def numbers_in(hand: tuple[Card, ...]) -> tuple[int, ...]:
    return tuple(card.face for card in hand if card.kind is Kind.NUMBER)
