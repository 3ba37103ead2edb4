"""Makes a throwaway school in the middle of its sessions. Needs Django set up."""

import secrets
from dataclasses import dataclass
from uuid import UUID

from django.db import connection
from django.test import override_settings

from benchmarks.year.history import give_a_year
from games.classroom import lifecycle
from games.classroom.members import add_new_pupils
from lessons.recording import rebuild
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing
from tests.cast import child_client
from tests.factories import AdultFactory
from tests.games.classroom.room import Room

CLASS_SIZE = 30


@dataclass
class Lesson:
    teacher_session: str
    stream: str
    page: str
    waiting_page: str
    # For each table, its address and its children's sessions.
    tables: list[tuple[str, list[str]]]
    # Every child's session, by their id.
    pupils: dict[UUID, str]

    @property
    def projector_stream(self) -> str:
        return self.stream.replace("/room/", "/projector/")


@override_settings(ALLOWED_HOSTS=["testserver"])
def build_school(players: int, history: int = 0, flight: str = "") -> list[Lesson]:
    """`history` is how many earlier games each child has played."""
    sizes = [min(CLASS_SIZE, players - first) for first in range(0, players, CLASS_SIZE)]
    with writing():
        rooms = [_class_of(size) for size in sizes]
        give_a_year([child for room in rooms for child in room.children], history)
        return [_start_lesson(room, flight) for room in rooms]


def _class_of(size: int) -> Room:
    room = Room(AdultFactory(), size)
    for number, child in enumerate(room.children):
        Child.objects.filter(pk=child.pk).update(school_year=1 + number % 4)
    return room


def _start_lesson(room: Room, flight: str) -> Lesson:
    room.open(thinking_seconds=180, flight=flight)
    session = room.session
    add_new_pupils(session)
    keys = {}
    for child in room.children:
        browser = child_client(child).session
        browser["device"] = secrets.token_hex(16)
        browser.save()
        session.members.filter(child=child).update(device=browser["device"])
        keys[child.pk] = browser.session_key
    session.minutes = 120
    lifecycle.start(session)
    tables = [
        (table.game.get_absolute_url(), [keys[member.child_id] for member in table.members.all()])
        for table in session.tables.all()
    ]
    teacher = room.teacher.session.session_key
    return Lesson(
        teacher, f"/live/room/{session.pk}", room.url(), session.waiting_url, tables, keys
    )


def settle() -> None:
    """Does now what a site that has been in use would have done long ago."""
    with writing():
        for child in Child.objects.filter(learner=None):
            rebuild(child)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    connection.close()
