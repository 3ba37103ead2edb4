from random import Random

from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.maths.puzzles import Form
from lessons.models import Source
from lessons.practice.plans import Preferences, set_preferences
from lessons.questions import asking
from lessons.questions.models import Question
from lessons.questions.rendering import question_html
from tests.factories import ActivityFactory


def many(child, level, count):
    activity, random = ActivityFactory(), Random(1)
    return [
        asking.ask(child, Plan((level,)), activity.pk, Source.TURN_QUESTION, random=random)
        for _ in range(count)
    ]


def test_questions_come_from_the_plan_in_every_form_and_either_order(db):
    level = Level(Operation.MUL, tables=(7,))
    puzzles = [question.puzzle for question in many(None, level, 40)]
    assert {puzzle.fact for puzzle in puzzles} <= set(level.facts)
    assert {puzzle.form for puzzle in puzzles} == set(Form)
    assert {puzzle.swapped for puzzle in puzzles} == {False, True}


def test_within_ten_the_form_is_plain_and_there_are_things_to_count(child):
    for question in many(child, Level(Operation.ADD, within=10), 15):
        assert question.form == Form.PLAIN
        assert question_html(question, "/").count('class="thing ') == question.puzzle.answer


def test_a_reload_brings_back_the_same_html(ask):
    question = ask(style="story")
    assert question_html(Question.objects.get(), "/") == question_html(question, "/")


def test_there_is_a_clock_only_once_an_adult_turns_it_on(ask, child):
    assert "data-clock" not in question_html(ask(), "/")
    set_preferences(child, Preferences(6, show_clock=True))
    assert "data-clock" in question_html(ask(), "/")


def test_questions_go_with_their_child(ask, child):
    ask()
    child.delete()
    assert not Question.objects.exists()
