"""Who is at this browser, as far as its session says."""

import secrets
from dataclasses import dataclass
from uuid import UUID

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase


@dataclass(frozen=True)
class Visitor:
    adult_id: int | None = None
    # The children this device was handed to, and those of them who are playing now.
    child_ids: tuple[UUID, ...] = ()
    playing_ids: tuple[UUID, ...] = ()
    # Names this browser to the seats it holds; empty until it takes one.
    device: str = ""


def visitor_of(session: SessionBase) -> Visitor:
    adult_id = session.get(SESSION_KEY)
    return Visitor(
        adult_id=int(adult_id) if adult_id else None,
        child_ids=tuple(map(UUID, session.get("children", ()))),
        playing_ids=tuple(map(UUID, session.get("playing", ()))),
        device=session.get("device", ""),
    )


def device_key(session: SessionBase) -> str:
    if "device" not in session:
        session["device"] = secrets.token_hex(16)
    return str(session["device"])
