"""Children who have used most of the site, and a search of every table for what they left."""

import uuid

from django.contrib.sessions.models import Session
from django.db import connection
from django.urls import reverse

from games.tables.new_game import child_seat
from games.teaparty_table.models import CardAnswer
from lessons.maths.facts import Fact
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.models import Outcome, Source
from lessons.practice.plans import plan_for, set_plan
from lessons.questions.asking import ask
from lessons.questions.models import CheckUp
from lessons.recording import record
from sleepingqueens.accounts import consent
from tests.cast import child_client
from tests.factories import ActivityFactory
from tests.games.queens.positions import equation
from tests.games.tables.staging import send, staged


def answered(child, fact="3+4", *, right=True, at=None, activity=None, source=Source.TURN_QUESTION):
    fact = Fact.from_key(fact)
    return record(
        child,
        activity or ActivityFactory().pk,
        source,
        uuid.uuid4(),
        fact=fact,
        text=f"{fact.text} = {fact.result + (not right)}",
        outcome=Outcome.RIGHT if right else Outcome.WRONG,
        milliseconds=2500,
        at=at,
    )


def shared_game(child, friend):
    """Each plays one equation: the child 2 + 3 = 5, the friend 1 + 8 = 9."""
    game = staged("0: 2 3 5\n1: 1 8 9", [child_seat(child), child_seat(friend)])
    send(child_client(child), game, equation("2 + 3 = 5"))
    send(child_client(friend), game, equation("1 + 8 = 9"))
    assert game.version == 2
    return game


def busy_life(room):
    """For the room's first two children, who share a tablet, a group, a session and a game."""
    child, friend = room.children[:2]
    consent.given(room.classroom.teachers.get(), [child, friend], room.classroom, "imported")
    room.classroom.groups.create(name="Owls").children.add(child, friend)
    set_plan(child, default_plan([Operation.DIV]), room.classroom)
    check_up = CheckUp.objects.create(child=child, activity=ActivityFactory(kind="check_up"))
    ask(child, plan_for(child), check_up.activity_id, Source.CHECK_UP)
    answered(child, "6+7", activity=check_up.activity_id, source=Source.CHECK_UP)
    game = shared_game(child, friend)
    CardAnswer.objects.create(
        child=child,
        activity=game.activity,
        question="Thanks?",
        chosen="Ta",
        answer="Ta",
        right=True,
    )
    room.play(2)
    room.answers(child, "7x8", 54)
    struck = answered(child, "2+2", activity=game.activity_id)
    room.teacher.post(reverse("strike", args=[child.pk], query={"attempt": struck.pk}))
    child_client(child, friend)
    return game


def tables_mentioning(*needles):
    found = set()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            rows = [[_readable(cell) for cell in row] for row in cursor.fetchall()]
            if table == Session._meta.db_table:
                rows = [session.get_decoded() for session in Session.objects.all()]
            if any(needle in str(rows) for needle in needles):
                found.add(table)
    return found


def _readable(cell):
    return bytes(cell) if isinstance(cell, memoryview) else cell


def marks_of(child):
    return child.display_name, str(child.pk), child.pk.hex
