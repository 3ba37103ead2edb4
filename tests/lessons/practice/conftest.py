from uuid import uuid4

import pytest

from lessons.maths.facts import Fact
from lessons.models import Outcome, Source
from lessons.recording import record
from tests.factories import ActivityFactory


@pytest.fixture
def activity(db):
    return ActivityFactory()


@pytest.fixture
def answer(child, activity):
    def answer(key, right=True, *, by=child, source=Source.TURN_QUESTION, submission=None, **more):
        fact = Fact.from_key(key)
        more.setdefault("outcome", Outcome.RIGHT if right else Outcome.WRONG)
        text = f"{fact.text} = {fact.result + (not right)}"
        return record(by, activity.pk, source, submission or uuid4(), fact=fact, text=text, **more)

    return answer
