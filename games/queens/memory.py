"""What anybody watching could remember about the sleeping queens."""

from collections.abc import Iterable

from games.queens.events import Event, PutToSleep, WentBack, Woke
from games.queens.state import Places


def remember(remembered: Places, events: Iterable[Event]) -> Places:
    known = list(remembered)
    for event in events:
        if isinstance(event, PutToSleep | WentBack):
            known[event.place] = event.queen
        elif isinstance(event, Woke):
            known[event.place] = None
    return tuple(known)
