"""Tells open home pages when to look again, so that an idle one asks for nothing."""

from collections.abc import Hashable
from typing import Any

from django.db import transaction

from games.classroom.models import ClassSession
from sleepingqueens.accounts.models import Classroom, Family
from sleepingqueens.accounts.visitor import Visitor
from sleepingqueens.live import hub

TOPIC = "home"


def key_of(visitor: Visitor) -> str:
    """Empty for somebody whom nobody can invite."""
    if visitor.playing_ids:
        return str(visitor.playing_ids[0])
    return _adult_key(visitor.adult_id) if visitor.adult_id else ""


def authorise(visitor: Visitor, key: str) -> bool | None:
    return True if key == key_of(visitor) else None


def current(key: str, audience: Hashable = None) -> str:
    """Says nothing of what changed: the page asks, with its own session and token."""
    return "ring"


def ring(circle: Family | Classroom) -> None:
    """Once the present transaction commits."""

    def ring_everybody() -> None:
        adults = circle.adults if isinstance(circle, Family) else circle.teachers
        for child_id in circle.children.values_list("pk", flat=True):
            hub.publish(TOPIC, str(child_id))
        for adult_id in adults.values_list("pk", flat=True):
            hub.publish(TOPIC, _adult_key(adult_id))

    transaction.on_commit(ring_everybody)


def on_session_saved(instance: ClassSession, created: bool, raw: bool, **_: Any) -> None:
    if created and not raw:
        ring(instance.classroom)


def _adult_key(adult_id: int) -> str:
    return f"adult-{adult_id}"
