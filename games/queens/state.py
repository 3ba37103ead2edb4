"""Everything about a game, secrets included. Pages and bots get a `SeatView` instead."""

from enum import StrEnum

from msgspec import Struct

from games.queens.cards import Card, Kind
from games.queens.queens import Queen
from games.queens.rules import Rules, SeatRules

# Raise when the stored shape of a state, move or event changes.
FORMAT_VERSION = 1
# Raise when the same seed and moves would give a different game.
ENGINE_VERSION = 1

Places = tuple[Queen | None, ...]
Peeks = tuple[tuple[int, int], ...]


class Phase(StrEnum):
    TURN = "turn"
    DEFEND = "defend"
    WAKE = "wake"
    OVER = "over"


class WakeReason(StrEnum):
    ROSE = "rose"
    JESTER = "jester"


class Attack(Struct, frozen=True):
    """`place` is where a potion would put the queen."""

    attacker: int
    defender: int
    kind: Kind
    queen: Queen
    place: int | None = None


class OwedWake(Struct, frozen=True):
    seat: int
    reason: WakeReason


class State(Struct, frozen=True):
    """Seats count from 0 and play goes up. The top of the pile and of the discards is the end."""

    rules: Rules
    seats: tuple[SeatRules, ...]
    seed: int
    shuffles: int
    dealer: int
    turn: int  # the seat whose turn it is, even while another defends or wakes
    hands: tuple[tuple[Card, ...], ...]
    queens: tuple[tuple[Queen, ...], ...]
    places: Places
    remembered: Places  # the sleeping queens whom everybody saw lie down
    pile: tuple[Card, ...]
    discards: tuple[Card, ...] = ()
    attack: Attack | None = None
    wake: OwedWake | None = None
    winners: tuple[int, ...] = ()
    going_again: bool = False  # a jester has given this turn another action
    last_round: bool = False  # time was called, so the dealer's turn is the last
    # Each seat with the place of a queen whom it alone has seen, for as long as she sleeps there.
    peeks: Peeks = ()
    has_peeked: bool = False  # in this turn

    @property
    def phase(self) -> Phase:
        if self.winners:
            return Phase.OVER
        if self.attack:
            return Phase.DEFEND
        return Phase.WAKE if self.wake else Phase.TURN

    @property
    def actor(self) -> int | None:
        """The one seat that may move now."""
        if self.winners:
            return None
        if self.attack:
            return self.attack.defender
        return self.wake.seat if self.wake else self.turn
