"""What is chosen before a game: the deck, and each seat's rules for younger players."""

from enum import StrEnum

from msgspec import Struct

from lessons.decks.cards import DeckCard
from lessons.maths.operations import Operation

PLAYERS = range(2, 5)


class Deck(StrEnum):
    MATHS = "maths"
    MANNERS = "manners"
    OWN = "own"


class SeatRules(Struct, frozen=True, omit_defaults=True):
    # Teacup charms come for landing, and the question is only to talk over.
    free_teacups: bool = False
    # A neighbourhood gives its charm for a rule of the child's own, or for a pictured question.
    gems: bool = False


class Rules(Struct, frozen=True):
    deck: Deck = Deck.MATHS
    operations: tuple[Operation, ...] = (Operation.ADD,)
    # A player with a plan keeps to it, and `operations` are for those with none.
    own_operations: bool = True
    # An adult's own deck is copied here, so that editing or deleting it changes no game.
    title: str = ""
    author: int | None = None
    cards: tuple[DeckCard, ...] = ()

    def __post_init__(self) -> None:
        if (self.deck is Deck.OWN) != bool(self.cards):
            raise ValueError("an adult's own deck, and no other, comes with its cards")
