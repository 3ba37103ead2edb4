from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.models import Attempt
from lessons.questions.asking import Answered, answer
from lessons.questions.models import Help, Question
from lessons.questions.rendering import question_html


def tries():
    return list(
        Attempt.objects.order_by("pk").values_list("text", "outcome", "try_number", "help_shown")
    )


def test_a_right_answer_finishes_the_question_and_earns_a_star(ask):
    assert answer(ask(), " 56 ", uuid4()) == Answered(True, True, True, True)
    assert tries() == [("7 × 8 = 56", "right", 1, False)]


def test_a_miss_brings_a_hint_and_a_second_the_worked_answer(ask):
    question = ask()
    assert answer(question, "48", uuid4()) == Answered(True, False, False, False)
    assert "five rows of 8" in question_html(question, "/")
    assert "<b>56</b>" not in question_html(question, "/")
    answer(question, "54", uuid4())
    assert "7 × 8 = <b>56</b>" in question_html(question, "/")
    assert answer(question, "56", uuid4()) == Answered(True, True, False, False)
    assert tries() == [
        ("7 × 8 = 48", "wrong", 1, False),
        ("7 × 8 = 54", "wrong", 2, True),
        ("7 × 8 = 56", "right", 3, True),
    ]
    assert Attempt.objects.earliest("pk").mistake == "neighbour"


def test_a_missing_number_is_recorded_in_its_place(ask):
    question = ask()
    Question.objects.update(form="missing", swapped=True)
    assert answer(question, "7", uuid4()).right_first_time
    assert tries() == [("8 × 7 = 56", "right", 1, False)]


def test_the_help_key_is_no_attempt_but_the_next_try_is_helped(ask):
    question, submission = ask(), uuid4()
    answer(question, "help", submission)
    answer(question, "help", submission)
    assert (question.help, tries()) == (Help.HINT, [])
    assert not answer(question, "56", uuid4()).right_first_time
    assert tries() == [("7 × 8 = 56", "right", 1, True)]


def test_a_pictured_question_is_helped_but_things_to_count_are_not(ask):
    answer(ask(pictured=True), "56", uuid4())
    answer(ask("2+3", plan=Plan((Level(Operation.ADD, within=5),))), "5", uuid4())
    assert [helped for *_, helped in tries()] == [True, False]


@pytest.mark.parametrize("text", ["", " ", "abc", "5.6", "-1", "5 6", "²", "\0", "9" * 5000])
def test_what_is_no_number_is_asked_again(ask, text):
    question = ask()
    before = question_html(question, "/")
    assert not answer(question, text, uuid4()).counted
    assert (tries(), question_html(question, "/")) == ([], before)


@pytest.mark.parametrize("guest", [False, True])
def test_an_answer_sent_twice_counts_once(ask, child, guest):
    question, submission = ask(child=None if guest else child), uuid4()
    stale = Question.objects.get()
    assert answer(question, "48", submission).counted
    assert not answer(stale, "48", submission).counted
    assert answer(question, "56", uuid4()).finished
    assert answer(stale, "56", uuid4()) == Answered(False, True, False, False)
    assert (stale.misses, len(tries())) == (1, 0 if guest else 2)


@pytest.mark.parametrize(
    ("open_seconds", "claimed", "stored"),
    [
        (10, "3000", 3000),
        (10, 3000, 3000),
        (10, "", None),
        (10, None, None),
        (10, "-5", None),
        (10, "0", None),
        (10, "9" * 5000, None),
        (10, "40000", None),
        (55, "50000", None),
        (600, "900", None),
    ],
)
def test_only_a_believable_time_is_stored(ask, open_seconds, claimed, stored):
    question = ask()
    Question.objects.update(changed_at=timezone.now() - timedelta(seconds=open_seconds))
    answer(question, "56", uuid4(), claimed)
    assert Attempt.objects.get().milliseconds == stored


def test_a_miss_says_try_again_in_print_and_aloud_and_a_call_for_help_does_not(ask):
    missed, helped = ask(), ask()
    answer(missed, "48", uuid4())
    answer(helped, "help", uuid4())

    assert "<b>Try again.</b>" in question_html(missed, "/")
    assert 'data-say="Try again. ' in question_html(missed, "/")
    assert "Try again" not in question_html(helped, "/")


@pytest.mark.parametrize("style", ["plain", "story", "mend"])
def test_the_template_asks_for_nothing_that_its_key_lacks(ask, caplog, style):
    question = ask(style=style)
    with caplog.at_level("DEBUG", "django.template"):
        for wrong in "48", "54", "55":
            question_html(question, "/")
            answer(question, wrong, uuid4())
    # Only `help.worked` may be missing, before there is any help.
    assert {record.args[0] for record in caplog.records} <= {"worked"}
