"""What happened, in enough detail to narrate, animate and replay it. `seat` is who did it."""

from enum import StrEnum

from msgspec import Struct

from games.queens.cards import Card, Kind
from games.queens.queens import Queen
from games.queens.state import WakeReason
from lessons.maths.equations import Equation


class WinReason(StrEnum):
    QUEENS = "queens"
    POINTS = "points"
    ALL_AWAKE = "all_awake"
    TIME = "time"


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class Dealt(_Event, frozen=True, tag="dealt"):
    """Secret."""

    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    places: tuple[Queen, ...]
    pile_count: int


class Drew(_Event, frozen=True, tag="drew"):
    """Secret: others may learn only how many cards."""

    seat: int
    cards: tuple[Card, ...]


class TurnBegan(_Event, frozen=True, tag="turn_began"):
    seat: int


class Played(_Event, frozen=True, tag="played"):
    """A king, knight, potion or jester went to the discards. Its effect follows."""

    seat: int
    card: Card


class Woke(_Event, frozen=True, tag="woke"):
    seat: int
    place: int
    queen: Queen


class WentBack(_Event, frozen=True, tag="went_back"):
    """In place of `Woke`: Cat or Dog was shown, and stays asleep."""

    seat: int
    place: int
    queen: Queen


class Peeked(_Event, frozen=True, tag="peeked"):
    """Secret: others may learn only that the seat had a look."""

    seat: int
    place: int
    queen: Queen


class WakeEarned(_Event, frozen=True, tag="wake_earned"):
    seat: int
    reason: WakeReason


class Attacked(_Event, frozen=True, tag="attacked"):
    seat: int
    defender: int
    kind: Kind
    queen: Queen


class Blocked(_Event, frozen=True, tag="blocked"):
    """`seat` is the defender, and `card` their dragon or wand."""

    seat: int
    attacker: int
    card: Card
    queen: Queen


class Stole(_Event, frozen=True, tag="stole"):
    seat: int
    defender: int
    queen: Queen


class PutToSleep(_Event, frozen=True, tag="put_to_sleep"):
    seat: int
    defender: int
    queen: Queen
    place: int


class JesterTurned(_Event, frozen=True, tag="jester_turned"):
    """A number is discarded and counts to a seat. A power card joins the hand: no count."""

    seat: int
    card: Card
    counted_to: int | None


class Discarded(_Event, frozen=True, tag="discarded"):
    seat: int
    cards: tuple[Card, ...]


class EquationPlayed(_Event, frozen=True, tag="equation_played"):
    seat: int
    equation: Equation
    cards: tuple[Card, ...]


class Reshuffled(_Event, frozen=True, tag="reshuffled"):
    pile_count: int


class TimeCalled(_Event, frozen=True, tag="time_called"):
    """This round is the last. With `at_once` it is not finished, and `Won` follows."""

    at_once: bool


class Won(_Event, frozen=True, tag="won"):
    seats: tuple[int, ...]
    reason: WinReason


Event = (
    Dealt
    | Drew
    | TurnBegan
    | Played
    | Woke
    | WentBack
    | Peeked
    | WakeEarned
    | Attacked
    | Blocked
    | Stole
    | PutToSleep
    | JesterTurned
    | Discarded
    | EquationPlayed
    | Reshuffled
    | TimeCalled
    | Won
)


def is_public(event: Event) -> bool:
    return not isinstance(event, Dealt | Drew | Peeked)
