"""Who is at this browser, as far as its session says."""

import secrets
from dataclasses import dataclass
from uuid import UUID

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase

from sleepingqueens.accounts import cover
from sleepingqueens.accounts.models import Child


@dataclass(frozen=True)
class Visitor:
    adult_id: int | None = None
    # The children this device was handed to, and those of them who are playing now.
    child_ids: tuple[UUID, ...] = ()
    playing_ids: tuple[UUID, ...] = ()
    # Names this browser to the seats it holds; empty until it takes one.
    device: str = ""
    # The class whose sessions a substitute may run here today.
    covering: int | None = None


def visitor_of(session: SessionBase) -> Visitor:
    adult_id = session.get(SESSION_KEY)
    child_ids = tuple(child.pk for child in session_children(session))
    playing_ids = map(UUID, session.get("playing", ()))
    link = cover.link_at(session)
    return Visitor(
        covering=link.classroom_id if link else None,
        adult_id=int(adult_id) if adult_id else None,
        child_ids=child_ids,
        playing_ids=tuple(each for each in playing_ids if each in child_ids),
        device=session.get("device", ""),
    )


def session_children(session: SessionBase) -> list[Child]:
    """The children signed in here, less any since erased or whose card was revoked.

    One query a child for each session object, so for each request; none for adults and guests.
    """
    cards: dict[str, int] = session.get("children", {})
    if not cards:
        return []
    checked_cards, children = vars(session).get("_checked_children", (None, []))
    if checked_cards != cards:
        children = [
            child
            for key, version in cards.items()
            for child in Child.objects.holding_card(UUID(key), version)
        ]
        vars(session)["_checked_children"] = (dict(cards), children)
    return list(children)


def device_key(session: SessionBase) -> str:
    if "device" not in session:
        session["device"] = secrets.token_hex(16)
    return str(session["device"])
