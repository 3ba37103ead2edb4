from datetime import datetime, timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from lessons.maths.facts import Fact
from lessons.maths.levels import Level, Plan
from lessons.maths.mistakes import possible_mistakes, stored
from lessons.maths.operations import Operation
from lessons.models import Outcome, Source
from lessons.practice.plans import set_plan
from lessons.recording import record
from tests.factories import ActivityFactory, ChildFactory

# A Wednesday.
NOW = datetime.fromisoformat("2025-11-12T15:00Z")
LONG_AGO = datetime.fromisoformat("2025-01-01T09:00Z")
TABLES = Plan((Level(Operation.MUL, tables=tuple(range(2, 11))),))


class Scribe:
    """Records answers ten seconds apart, from the last time given."""

    def __init__(self):
        self.activity, self.at = ActivityFactory(), NOW - timedelta(hours=6)

    def __call__(self, child, key, given=None, *, times=1, at=None, **more):
        fact = Fact.from_key(key)
        given = fact.result if given is None else given
        more.setdefault("outcome", Outcome.RIGHT if given == fact.result else Outcome.WRONG)
        source = more.pop("source", Source.TURN_QUESTION)
        more |= {
            "text": f"{fact.text} = {given}",
            "mistake": stored(possible_mistakes(fact, given)),
        }
        self.at = datetime.fromisoformat(at) if at else self.at
        for _time in range(times):
            attempt = record(
                child, self.activity.pk, source, uuid4(), fact=fact, at=self.at, **more
            )
            self.at += timedelta(seconds=10)
        return attempt

    def learn(self, child, table, **more):
        for other in list(range(1, 11)) * 3:
            self(child, f"{table}x{other}", **more)
            more.pop("at", None)

    def fail(self, child, *keys):
        for key in keys:
            self(child, key, 0, times=3)


@pytest.fixture
def answer(db, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: NOW)
    return Scribe()


@pytest.fixture
def enrol(classroom):
    def enrol(name, plan=TABLES):
        pupil = ChildFactory(display_name=name)
        classroom.children.add(pupil)
        set_plan(pupil, plan, classroom, at=LONG_AGO)
        return pupil

    return enrol
