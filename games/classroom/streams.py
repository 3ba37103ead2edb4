"""Who may follow a session's screens, and telling them of changes once those are committed."""

from collections.abc import Callable, Collection, Hashable
from functools import partial
from typing import cast
from uuid import UUID

from django.db import transaction

from games.classroom import screens
from games.classroom.hosts import followed_by
from games.classroom.models import ClassSession, SessionTable
from games.models import Seat
from games.tables.table import Table
from sleepingqueens.accounts.visitor import Visitor
from sleepingqueens.live import hub, topics
from sleepingqueens.live.subscriber import Parts

ROOM, PROJECTOR, WAITING = "room", "projector", "pupils"
# However busy a class is, its teacher's screens are drawn no more often than this.
REST_SECONDS = 2.0


Glance = Callable[[ClassSession], object]


def register(at_room: Glance, at_projector: Glance) -> None:
    _register_for_teachers(ROOM, screens.room, at_room)
    _register_for_teachers(PROJECTOR, screens.projector, at_projector)
    topics.register(WAITING, topics.Topic(pupils, _waiting))


def pupils(visitor: Visitor, key: str) -> tuple[UUID, ...] | None:
    """The children playing at this browser who are in the session's class."""
    if (session_id := _session_id(key)) is None:
        return None
    taught = partial(ClassSession.objects.teaching, session_id)
    return tuple(sorted(filter(taught, visitor.playing_ids))) or None


def publish_room(session: ClassSession) -> None:
    """For a change of stage or of seats, which every screen shows."""

    transaction.on_commit(lambda: hub.publish(WAITING, str(session.pk)))
    publish_arrival(session)


def publish_arrival(session: ClassSession) -> None:
    """Other children's waiting pages have no need of it."""

    def publish() -> None:
        for topic in (ROOM, PROJECTOR):
            hub.publish_soon(topic, str(session.pk))

    transaction.on_commit(publish)


def publish_table(table: SessionTable, game: Table, only: Seat | None) -> None:
    session = table.session
    tiles: Parts = {
        (table.pk, only and only.number): lambda _: screens.room_table(session, table, game, only),
        "total": lambda _: screens.room_total(session),
    }
    hub.publish_soon(ROOM, str(session.pk), tiles)
    hub.publish_soon(
        PROJECTOR, str(session.pk), {"total": lambda _: screens.projector_total(session)}
    )


def _register_for_teachers(name: str, screen: Callable[[ClassSession], str], look: Glance) -> None:
    def glance(key: str) -> object:
        session = _session(key)
        return session and look(session)

    topics.register(
        name, topics.Topic(_teacher, lambda key, _: _draw(key, screen), REST_SECONDS, glance)
    )


def _teacher(visitor: Visitor, key: str) -> str | None:
    session = _session(key)
    return "teacher" if session and followed_by(visitor).contains(session) else None


def _waiting(key: str, audience: Hashable) -> str:
    return _draw(key, lambda session: screens.waiting(session, cast(Collection[UUID], audience)))


def _draw(key: str, screen: Callable[[ClassSession], str]) -> str:
    session = _session(key)
    return screen(session) if session else ""


def _session(key: str) -> ClassSession | None:
    session_id = _session_id(key)
    return ClassSession.objects.find(session_id) if session_id else None


def _session_id(key: str) -> UUID | None:
    try:
        return UUID(key)
    except ValueError:
        return None
