from datetime import timedelta
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from lessons import recording
from lessons.maths.facts import Fact
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice import plans, upkeep
from lessons.practice.learners import learner_of
from lessons.practice.models import Learner
from lessons.practice.progress import mastery_of
from lessons.questions import asking
from lessons.questions.rendering import question_html
from lessons.reports.growth import growth_of
from lessons.reports.knowledge import pupils_of
from lessons.reports.periods import Period
from tests.cast import adult_client
from tests.factories import ActivityFactory, AttemptFactory

SUMS = Plan((Level(Operation.ADD, within=20),))


def answer(child, key, *outcomes, **details):
    for outcome in outcomes:
        fact = Fact.from_key(key)
        activity = ActivityFactory().pk
        recording.record(
            child, activity, "turn", uuid4(), fact=fact, text=key, outcome=outcome, **details
        )


def growth(child):
    [pupil] = pupils_of([child])
    found = growth_of(pupil, Period.ending(timezone.now().date(), 7), ZoneInfo("UTC"))
    return [[fact.key for fact in facts] for facts in found]


def test_what_was_learnt_is_told_from_what_was_known(child, teacher, classroom):
    answer(child, "2x2", *["right"] * 4, milliseconds=6000)
    answer(child, "2x2", "right", "right", milliseconds=2000)
    answer(child, "2x3", "wrong", *["right"] * 6)
    answer(child, "2x4", "right", help_shown=True)
    answer(child, "2x4", *["right"] * 4)
    answer(child, "2x5", "wrong")

    assert growth(child) == [["2x3", "2x4"], ["2x2"], ["2x2"], []]
    page = adult_client(teacher).get(reverse("class_growth", args=[classroom.pk])).text
    assert "fact=2x3" in page
    with time_machine.travel(timezone.now() + timedelta(days=70)):
        assert growth(child) == [[], [], [], ["2x2", "2x3", "2x4"]]


def test_after_an_upgrade_a_chore_finds_how_each_fact_began(child):
    answer(child, "2x3", "wrong", *["right"] * 8)
    learner = learner_of(child)
    learner.standing.beginnings.struggled.clear()
    learner.lacks_beginnings = True
    learner.store()

    upkeep.put_in_order()

    assert growth(child)[0] == ["2x3"]
    assert not Learner.objects.get().lacks_beginnings


def test_attempts_from_the_first_release_count_as_they_did(child):
    for key in "4+13", "7x30":
        AttemptFactory(child=child, fact=key, outcome="right", stars=None)
    answer(child, "5+13", "right")
    recording.rebuild(child)
    assert set(mastery_of(child).tracks) == {"add:no_regrouping", "5+13"}


def asked(child, key, *support):
    plans.set_preferences(child, plans.Preferences(6, False, support))
    return asking.ask(child, SUMS, ActivityFactory().pk, "turn", fact=Fact.from_key(key))


@pytest.mark.parametrize(
    ("support", "key", "choices", "pictured"),
    [
        ((), "7+8", 0, False),
        (("pictures",), "7+8", 0, True),
        (("choices",), "7+8", 3, True),
        (("choices",), "27+38", 0, False),
    ],
)
def test_support_changes_the_question(child, support, key, choices, pictured):
    page = question_html(asked(child, key, *support), "/")
    assert page.count("key choice") == choices
    assert ("fact-figure objects" in page) == pictured


def test_a_choice_among_three_is_weaker_evidence(child, sibling):
    for each, support in (child, ["choices"]), (sibling, []):
        for _ in range(2):
            question = asked(each, "1+2", *support)
            asking.answer(question, str(question.puzzle.answer), uuid4())
    fact = Fact.from_key("1+2")

    assert mastery_of(sibling).state(fact).is_known
    assert not mastery_of(child).state(fact).is_known
    assert mastery_of(child).chance(fact) < mastery_of(sibling).chance(fact)
    assert set(child.attempts.values_list("support", "help_shown")) == {("choices", False)}
