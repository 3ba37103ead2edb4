import uuid
from datetime import timedelta

from lessons.assignments.models import Task
from lessons.assignments.progress import standings
from lessons.assignments.services import assign, today_in
from lessons.maths.facts import Fact
from lessons.models import Outcome, Source
from lessons.recording import record
from tests.factories import ActivityFactory


def set_work(circle, children, goal="facts", due=None, **details):
    if goal != "level":
        details.setdefault("number", 2)
    return assign(circle, children, goal, due or today_in(circle) + timedelta(days=3), **details)


def answer(child, key="7x8", outcome=Outcome.RIGHT, source=Source.TURN_QUESTION, **details):
    fact, activity = Fact.from_key(key), ActivityFactory()
    return record(
        child, activity.pk, source, uuid.uuid4(), fact=fact, text=key, outcome=outcome, **details
    )


def standing(child):
    (found,) = standings(Task.objects.all().standing().filter(child=child))
    return found
