"""What happened, in enough detail to narrate, animate and replay it. None of it is secret."""

from enum import StrEnum

from msgspec import Struct

from games.teaparty.board import Colour
from games.teaparty.state import Invitation
from lessons.decks.cards import DeckCard
from lessons.decks.manners import Topic


class Way(StrEnum):
    WALK = "walk"
    FLY = "fly"
    SLIDE = "slide"


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class Began(_Event, frozen=True, tag="began"):
    colours: tuple[Colour, ...]


class TurnBegan(_Event, frozen=True, tag="turn"):
    seat: int


class Reshuffled(_Event, frozen=True, tag="reshuffled"):
    pass


class Drew(_Event, frozen=True, tag="drew"):
    seat: int
    card: Invitation


class Moved(_Event, frozen=True, tag="moved"):
    seat: int
    start: int
    end: int
    way: Way


class Asked(_Event, frozen=True, tag="asked"):
    seat: int
    topic: Topic
    gem: bool = False


class Answered(_Event, frozen=True, tag="answered"):
    seat: int
    topic: Topic
    right: bool
    gentle: bool = False
    card: DeckCard | None = None


class Charmed(_Event, frozen=True, tag="charmed"):
    seat: int
    neighbourhood: Topic


class TookTeacup(_Event, frozen=True, tag="teacup"):
    seat: int


class TookFairy(_Event, frozen=True, tag="fairy"):
    seat: int


class Stayed(_Event, frozen=True, tag="stayed"):
    """In a neighbourhood, to try again next turn."""

    seat: int


class Arrived(_Event, frozen=True, tag="arrived"):
    """At the Gate, taking the golden key."""

    seat: int


class Won(_Event, frozen=True, tag="won"):
    seats: tuple[int, ...]


class TimeCalled(_Event, frozen=True, tag="time"):
    at_once: bool


class Ended(_Event, frozen=True, tag="ended"):
    pass


Event = (
    Began
    | TurnBegan
    | Reshuffled
    | Drew
    | Moved
    | Asked
    | Answered
    | Charmed
    | TookTeacup
    | TookFairy
    | Stayed
    | Arrived
    | Won
    | TimeCalled
    | Ended
)
