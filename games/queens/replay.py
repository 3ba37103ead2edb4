"""Rebuilds the table from events alone. It knows no rules, so a rule change breaks no replay."""

from collections.abc import Iterable

from msgspec import Struct

from games.queens import events
from games.queens.cards import Card
from games.queens.memory import peeks_after
from games.queens.queens import Queen
from games.queens.state import Peeks, Places


class Snapshot(Struct, frozen=True):
    """The table after a move, secrets included."""

    hands: tuple[tuple[Card, ...], ...] = ()
    queens: tuple[tuple[Queen, ...], ...] = ()
    places: Places = ()
    top_discard: Card | None = None
    pile_count: int = 0
    turn: int = 0
    winners: tuple[int, ...] = ()
    last_round: bool = False
    peeks: Peeks = ()


def replay(moves: Iterable[Iterable[events.Event]]) -> tuple[Snapshot, ...]:
    """One snapshot for each batch of events: the deal's first, then each move's."""
    table = _Table()
    snapshots = []
    for batch in moves:
        for event in batch:
            table.follow(event)
        snapshots.append(table.snapshot())
    return tuple(snapshots)


class _Table:
    def __init__(self) -> None:
        self.hands: list[list[Card]] = []
        self.queens: list[list[Queen]] = []
        self.places: list[Queen | None] = []
        self.top_discard: Card | None = None
        self.pile_count = 0
        self.turn = 0
        self.winners: tuple[int, ...] = ()
        self.last_round = False
        self.peeks: Peeks = ()

    def follow(self, event: events.Event) -> None:
        self.peeks = peeks_after(self.peeks, [event])
        match event:
            case events.Dealt():
                self.hands = [list(hand) for hand in event.hands]
                self.queens = [[] for _ in event.hands]
                self.places = list(event.places)
                self.pile_count = event.pile_count
            case events.TurnBegan():
                self.turn = event.seat
            case events.Drew():
                self.hands[event.seat] += event.cards
                self.pile_count -= len(event.cards)
            case events.Played() | events.Blocked():
                self._discard(event.seat, [event.card])
            case events.Discarded() | events.EquationPlayed():
                self._discard(event.seat, event.cards)
            case events.JesterTurned():
                self.pile_count -= 1
                if event.counted_to is None:
                    self.hands[event.seat].append(event.card)
                else:
                    self.top_discard = event.card
            case events.Reshuffled():
                self.top_discard, self.pile_count = None, event.pile_count
            case events.Woke():
                self.places[event.place] = None
                self.queens[event.seat].append(event.queen)
            case events.Stole():
                self.queens[event.defender].remove(event.queen)
                self.queens[event.seat].append(event.queen)
            case events.PutToSleep():
                self.queens[event.defender].remove(event.queen)
                self.places[event.place] = event.queen
            case events.TimeCalled():
                self.last_round = True
            case events.Won():
                self.winners = event.seats

    def snapshot(self) -> Snapshot:
        return Snapshot(
            hands=tuple(map(tuple, self.hands)),
            queens=tuple(map(tuple, self.queens)),
            places=tuple(self.places),
            top_discard=self.top_discard,
            pile_count=self.pile_count,
            turn=self.turn,
            winners=self.winners,
            last_round=self.last_round,
            peeks=self.peeks,
        )

    def _discard(self, seat: int, cards: Iterable[Card]) -> None:
        for card in cards:
            self.hands[seat].remove(card)
            self.top_discard = card
