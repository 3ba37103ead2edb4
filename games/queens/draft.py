"""The next state while one move is being worked out."""

from collections.abc import Iterable

from msgspec.structs import replace

from games.queens.cards import Card
from games.queens.events import Event
from games.queens.memory import peeks_after, remember
from games.queens.state import State


class Draft:
    """A changeable copy of a state, and the events so far. It never leaves the engine."""

    def __init__(self, state: State) -> None:
        self.before = state
        self.players = len(state.seats)
        self.shuffles = state.shuffles
        self.turn = state.turn
        self.hands = [list(hand) for hand in state.hands]
        self.queens = [list(queens) for queens in state.queens]
        self.places = list(state.places)
        self.pile = list(state.pile)
        self.discards = list(state.discards)
        self.attack = state.attack
        self.wake = state.wake
        self.winners = state.winners
        self.going_again = state.going_again
        self.last_round = state.last_round
        self.has_peeked = state.has_peeked
        self.events: list[Event] = []

    def discard(self, seat: int, codes: Iterable[str]) -> tuple[Card, ...]:
        """Moves the first held card of each code to the discards."""
        hand = self.hands[seat]
        cards = tuple(hand.pop([card.code for card in hand].index(code)) for code in codes)
        self.discards.extend(cards)
        return cards

    def finish(self) -> tuple[State, tuple[Event, ...]]:
        state = replace(
            self.before,
            shuffles=self.shuffles,
            turn=self.turn,
            hands=tuple(map(tuple, self.hands)),
            queens=tuple(map(tuple, self.queens)),
            places=tuple(self.places),
            remembered=remember(self.before.remembered, self.events),
            pile=tuple(self.pile),
            discards=tuple(self.discards),
            attack=self.attack,
            wake=self.wake,
            winners=self.winners,
            going_again=self.going_again,
            last_round=self.last_round,
            peeks=peeks_after(self.before.peeks, self.events),
            has_peeked=self.has_peeked,
        )
        return state, tuple(self.events)
