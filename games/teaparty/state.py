"""A game between two moves."""

from enum import StrEnum

from msgspec import Struct

from games.teaparty.board import GATE, START, Colour
from games.teaparty.rules import Deck, SeatRules
from lessons.decks.cards import DeckCard
from lessons.decks.manners import Topic

FORMAT_VERSION = 1
ENGINE_VERSION = 1


class Invitation(StrEnum):
    GREEN = "green"
    PINK = "pink"
    BLUE = "blue"
    YELLOW = "yellow"
    FAIRY = "fairy"


class Player(Struct, frozen=True):
    colour: Colour
    place: int = START
    charms: tuple[Topic, ...] = ()
    teacups: int = 0
    fairies: int = 0

    @property
    def has_key(self) -> bool:
        return self.place == GATE


class Asking(Struct, frozen=True):
    """The question that the player whose turn it is has to deal with."""

    topic: Topic
    # Counts the game's questions from 1. A gem is not one.
    number: int
    # Under a rule for younger players the charm does not depend on the answer.
    gentle: bool = False
    # None with the maths deck, whose questions are the child's own, and for a gem.
    card: DeckCard | None = None
    gem: bool = False
    # Secret until one is chosen: the card's choices in the order shown.
    order: tuple[int, ...] = ()
    chosen: int | None = None

    def is_right(self, place: int) -> bool:
        return self.order[place] == 0


class State(Struct, frozen=True):
    deck: Deck
    seats: tuple[SeatRules, ...]
    seed: int
    players: tuple[Player, ...]
    turn: int
    # Secret: an adult's own cards, and the invitations, each with the next one first.
    own_cards: tuple[DeckCard, ...] = ()
    pile: tuple[Invitation, ...] = ()
    shuffles: int = 0
    last_drawn: Invitation | None = None
    # How many questions each topic has asked.
    asked: dict[Topic, int] = {}
    asking: Asking | None = None
    # The fairy space that a flight is bound for.
    flying_to: int | None = None
    # Seats that missed a neighbourhood's question, whose next turn begins with another.
    waiting: tuple[int, ...] = ()
    arrived: tuple[int, ...] = ()
    last_round: bool = False
    winners: tuple[int, ...] = ()
    over: bool = False

    @property
    def actor(self) -> int | None:
        return None if self.over else self.turn

    @property
    def order(self) -> list[int]:
        return playing_order(self.players)


def playing_order(players: tuple[Player, ...]) -> list[int]:
    colours = list(Colour)
    return sorted(range(len(players)), key=lambda seat: colours.index(players[seat].colour))
