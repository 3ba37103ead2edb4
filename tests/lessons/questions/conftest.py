import pytest

from lessons.maths.facts import Fact
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.models import Source
from lessons.questions import asking
from tests.factories import ActivityFactory


@pytest.fixture
def ask(child):
    """Asks Ada a fact in its plain form."""
    activity = ActivityFactory()

    def ask(key="7x8", child=child, plan=None, **options):
        plan, fact = plan or default_plan(Operation), Fact.from_key(key)
        question = asking.ask(child, plan, activity.pk, Source.TURN_QUESTION, fact=fact, **options)
        question.form, question.swapped = "plain", False
        question.save()
        return question

    return ask
