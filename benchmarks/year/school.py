"""The classes of a year's school, with the sessions that their games were played in."""

import json
from collections import defaultdict
from datetime import timedelta
from uuid import UUID

from django.db import connection

from benchmarks.year.answers import plans_of
from benchmarks.year.games import LENGTH, SEATS
from benchmarks.year.history import DIFFERENT_CHILDREN, GAMES_A_CHILD, game_times, give_a_year
from benchmarks.year.rows import insert
from games.classroom.models import ClassSession, Deal, Member, Participant, SessionTable, Star
from games.queens_table.kind import QUEENS
from games.tables.table import encode
from lessons.models import Outcome
from lessons.practice.plans import set_plan
from sleepingqueens.accounts.choices import AVATARS
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family
from sleepingqueens.database import writing

# Whole tables, so that no game is shared by two classes.
CLASS_SIZES = (32, 32, 32, 32, 32, 32, 28)
ZONE = "Europe/London"
PARENT = "parent@year.example.org"


def build(sizes: tuple[int, ...] = CLASS_SIZES, games: int = GAMES_A_CHILD) -> list[Classroom]:
    """Each class has a teacher, the first is the admin, and `PARENT` has three of their pupils."""
    with writing():
        rooms = [_make_class(number, size, games) for number, size in enumerate(sizes)]
        children = [child for _room, pupils in rooms for child in pupils]
        family = Family.objects.create(time_zone=ZONE)
        family.adults.add(Adult.objects.create(email=PARENT))
        family.children.add(*children[:3])
        rounds, first = give_a_year(children, games), 0
        for room, pupils in rooms:
            last = first + len(pupils) // SEATS
            _hold_sessions(room, pupils, [games[first:last] for games in rounds])
            first = last
        _sum_up_sessions(children)
    connection.cursor().execute("ANALYZE")
    return [room for room, _pupils in rooms]


def _make_class(number: int, size: int, games: int) -> tuple[Classroom, list[Child]]:
    room = Classroom.objects.create(name=f"Simulated class {number + 1}", time_zone=ZONE)
    email = f"teacher{number + 1}@year.example.org"
    room.teachers.add(Adult.objects.create(email=email, is_admin=number == 0))
    avatars, starts, before = list(AVATARS), game_times(games), Child.objects.count()
    pupils = Child.objects.bulk_create(
        Child(display_name=f"Pupil {n + 1}", avatar=avatars[n % len(avatars)], school_year=3)
        for n in range(size)
    )
    room.children.add(*pupils)
    for place, child in enumerate(pupils, before):
        plans = plans_of(place % DIFFERENT_CHILDREN)
        for plan, at in zip(plans, (starts[0], starts[len(starts) // 2]), strict=True):
            set_plan(child, plan, room, at=at - timedelta(hours=1))
    return room, pupils


def _hold_sessions(room: Classroom, pupils: list[Child], rounds: list[list[UUID]]) -> None:
    sessions = ClassSession.objects.bulk_create(
        ClassSession(
            classroom=room,
            game=QUEENS.name,
            rule_set="practice",
            rules=encode(QUEENS.default_rules()),
            minutes=20,
            table_size=SEATS,
            seating="random",
            fill_with_bots=True,
            thinking_seconds=90,
            **dict.fromkeys(("opened_at", "started_at"), at),
            **dict.fromkeys(("ends_at", "ended_at"), at + LENGTH),
        )
        for at in game_times(len(rounds))
    )
    tables = SessionTable.objects.bulk_create(
        SessionTable(session=session, number=number, game_id=game_id)
        for session, games in zip(sessions, rounds, strict=True)
        for number, game_id in enumerate(games, 1)
    )
    insert(Deal, "table game", [(table.pk, table.game_id.hex) for table in tables])
    members = [
        (table.session_id.hex, child.pk.hex, table.pk)
        for table in tables
        for child in pupils[SEATS * (table.number - 1) : SEATS * table.number]
    ]
    insert(Member, "session child table", members)


def _sum_up_sessions(children: list[Child]) -> None:
    stars, participants = [], []
    for child in children:
        given = child.attempts.values_list("activity__game__deal__table__session", "pk", "outcome")
        answer_ids = defaultdict(list)
        for session, pk, outcome in given:
            answer_ids[session.hex].append(pk)
            if outcome == Outcome.RIGHT:
                stars.append((pk, session.hex))
        who = child.pk.hex, child.display_name, child.avatar
        participants += [(session, *who, json.dumps(ids)) for session, ids in answer_ids.items()]
    insert(Star, "attempt session", sorted(stars))
    insert(Participant, "session child name avatar answer_ids", sorted(participants))
