"""Makes a throwaway school in the middle of its sessions. Needs Django set up."""

import secrets
import uuid
from dataclasses import dataclass
from datetime import timedelta

from django.db import connection
from django.test import override_settings
from django.utils import timezone

from games.classroom import running
from games.classroom.members import add_new_pupils
from games.models import Game, Move, Seat
from lessons.models import Activity, Attempt
from lessons.recording import rebuild
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing
from tests.cast import child_client
from tests.factories import AdultFactory
from tests.games.classroom.room import Room

CLASS_SIZE = 30
# What each stored game brings with it.
MOVES_A_GAME, ATTEMPTS_A_GAME = 30, 30


@dataclass
class Lesson:
    teacher_session: str
    stream: str
    page: str
    waiting_page: str
    # For each table, its address and its children's sessions.
    tables: list[tuple[str, list[str]]]

    @property
    def projector_stream(self) -> str:
        return self.stream.replace("/room/", "/projector/")


@override_settings(ALLOWED_HOSTS=["testserver"])
def build_school(players: int) -> list[Lesson]:
    sizes = [min(CLASS_SIZE, players - first) for first in range(0, players, CLASS_SIZE)]
    with writing():
        return [_start_lesson(size) for size in sizes]


def _start_lesson(size: int) -> Lesson:
    room = Room(AdultFactory(), size)
    for number, child in enumerate(room.children):
        Child.objects.filter(pk=child.pk).update(school_year=1 + number % 4)
    room.open(thinking_seconds=180)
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
    running.start(session)
    tables = [
        (table.game.get_absolute_url(), [keys[member.child_id] for member in table.members.all()])
        for table in session.tables.all()
    ]
    teacher = room.teacher.session.session_key
    return Lesson(teacher, f"/live/room/{session.pk}", room.url(), session.waiting_url, tables)


@writing()
def add_history(games_a_child: int) -> None:
    """Rows of a real size from earlier days, to fill the tables. They are not playable games."""
    model = Game.objects.first()
    children = list(Child.objects.all())
    fours = [children[first : first + 4] for first in range(0, len(children), 4)]
    for day in range(games_a_child, 0, -1):
        then = timezone.now() - timedelta(hours=24 + day)
        activities = Activity.objects.bulk_create(
            Activity(kind="queens", started_at=then, ended_at=then) for _ in fours
        )
        games = Game.objects.bulk_create(
            Game(
                kind="queens",
                activity=activity,
                format_version=model.format_version,
                engine_version=0,
                seed=0,
                rules=model.rules,
                state=model.state,
                finished_at=then,
            )
            for activity in activities
        )
        tables = list(zip(games, fours, strict=True))
        Seat.objects.bulk_create(
            Seat(game=game, number=number, occupant="child", child=child)
            for game, four in tables
            for number, child in enumerate(four)
        )
        Move.objects.bulk_create(
            Move(game=game, number=n, submission=uuid.uuid4(), format_version=1, events=" " * 200)
            for game in games
            for n in range(MOVES_A_GAME)
        )
        Attempt.objects.bulk_create(
            Attempt(
                submission=uuid.uuid4(),
                child=four[n % len(four)],
                at=then,
                activity=game.activity,
                source="turn",
                operation="add",
                fact="2+3",
                text="2 + 3 = 5",
                outcome="right",
            )
            for game, four in tables
            for n in range(ATTEMPTS_A_GAME)
        )


def settle() -> None:
    """Does now what each child's first attempt would otherwise do for their whole history."""
    with writing():
        for child in Child.objects.all():
            rebuild(child)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    connection.close()
