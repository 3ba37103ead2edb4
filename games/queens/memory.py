"""What anybody watching could remember about the sleeping queens, and who has peeked at whom."""

from collections.abc import Iterable

from games.queens.events import Event, Peeked, PutToSleep, WentBack, Woke
from games.queens.state import Peeks, Places


def remember(remembered: Places, events: Iterable[Event]) -> Places:
    known = list(remembered)
    for event in events:
        if isinstance(event, PutToSleep | WentBack):
            known[event.place] = event.queen
        elif isinstance(event, Woke):
            known[event.place] = None
    return tuple(known)


def peeks_after(peeks: Peeks, events: Iterable[Event]) -> Peeks:
    for event in events:
        if isinstance(event, Peeked):
            peeks = (*peeks, (event.seat, event.place))
        elif isinstance(event, Woke):
            peeks = tuple((seat, place) for seat, place in peeks if place != event.place)
    return peeks


def seen_by(seat: int | None, peeks: Peeks, places: Places) -> Places:
    return tuple(queen if (seat, place) in peeks else None for place, queen in enumerate(places))
