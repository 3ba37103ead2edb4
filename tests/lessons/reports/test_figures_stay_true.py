import re
from html import unescape
from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from lessons import recording
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.maths.typed_numbers import with_typed_marked
from lessons.models import Attempt
from lessons.practice.plans import set_plan
from lessons.questions import asking
from lessons.questions.models import Question
from lessons.reports.knowledge import pupils_of
from lessons.reports.sentences import sentences
from tests.cast import adult_client
from tests.markup import tight

TO_TWELVE = Level(Operation.MUL, tables=tuple(range(2, 13)), up_to=12)


@pytest.fixture
def read(teacher, answer):
    client = adult_client(teacher)
    return lambda route, of, **query: client.get(reverse(route, args=[of.pk]), query)


def follow(page, words):
    """The first link whose text holds these words."""
    links = re.findall(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', page.text, re.DOTALL)
    return page.client.get(unescape(next(url for url, text in links if words in text)))


def test_a_figure_leads_to_as_many_rows_as_it_counted(read, answer, enrol, classroom):
    answer(bo := enrol("Bo"), "7x8", times=2)
    struck = answer(bo, "7x8", 48, times=4)
    Attempt.objects.filter(pk=struck.pk).update(struck_at=timezone.now())
    recording.rebuild(bo)
    for page in read("child_report", bo), read("class_report", classroom):
        assert len(follow(page, "3 of 5 missed").context["attempts"]) == 5
        assert len(follow(page, "3 answers").context["attempts"]) == 3

    answer(bo, "7x8", help_shown=True, pictured=True)
    for words in "3 of 5 missed", "2 of 5":
        assert len(follow(read("child_report", bo), words).context["attempts"]) == 5
    for query in {}, {"fact": "7x8", "struck": "on"}:
        assert struck in read("child_history", bo, **query).context["attempts"]


@pytest.mark.parametrize(
    ("text", "fact", "marked"),
    [
        ("4 × 2 = 12", "3x4", "4 × [2] = 12"),
        ("12 − 7 = 4", "12-8", "12 − [7] = 4"),
        ("4 × 2 = 12", "2x4", "4 × 2 = 12"),
        ("4 × 3 = 12", "3x4", "4 × 3 = 12"),
        ("11 = 4 × 3", "3x4", "11 = 4 × 3"),
        ("3 − 8 = 5", "", "3 − 8 = 5"),
    ],
)
def test_only_a_wrong_missing_number_is_marked(text, fact, marked):
    assert with_typed_marked(text, fact) == marked


def test_a_missing_number_answer_shows_which_number_was_typed(read, answer, enrol):
    question = Question.objects.create(
        child=(bo := enrol("Bo")),
        activity=answer.activity,
        source="turn",
        fact="3x4",
        form="missing",
        swapped=True,
    )
    asking.answer(question, "2", uuid4())
    for route in "child_history", "child_report":
        assert re.search(r"4 × <mark[^>]*>2</mark> = 12", read(route, bo).text)


def test_reaching_the_tables_to_twelve_loses_none_that_are_known_to_ten(answer, enrol, classroom):
    bo = enrol("Bo")
    for table in 3, 4:
        for other in list(range(1, 9)) * 3:
            answer(bo, f"{table}x{other}")
    answer.learn(bo, 2)
    assert sentences(*pupils_of([bo], classroom))[0] == "Bo knows the 2s, 3s and 4s."

    set_plan(bo, Plan((TO_TWELVE,)), classroom)
    answer.fail(bo, "3x12")

    said = sentences(*pupils_of([bo], classroom))
    assert said[0] == "Bo knows the 2s, 3s and 4s as far as × 10."
    assert "3s as far as × 12" in said[-1]


def test_days_of_practice_follow_the_operation(read, answer, enrol):
    answer(bo := enrol("Bo"), "2x3", at="2025-11-09T12:00Z")
    answer(bo, "2+3", at="2025-11-10T12:00Z")
    answer(bo, "2x3", at="2025-11-11T12:00Z")
    days = [read("child_report", bo, operation=each).context["days"] for each in ("", "mul", "div")]
    assert days == [3, 2, 0]


def test_a_printout_for_past_dates_shows_what_was_known_then(read, answer, enrol, classroom):
    answer.learn(bo := enrol("Bo"), 2, at="2025-10-01T12:00Z")
    answer.learn(bo, 5, at="2025-11-10T12:00Z")
    for until, known, words in ("2025-10-31", 10, "the 2s."), ("2025-11-12", 19, "the 2s and 5s."):
        for page in (
            read("child_sheet", bo, until=until),
            read("pupil_sheets", classroom, until=until),
        ):
            assert f"<b>{known}</b> facts known" in page.text
            assert f"Bo knows {words}" in page.text
        assert f"<td>{known}/54</td>" in tight(read("class_sheet", classroom, until=until).text)
