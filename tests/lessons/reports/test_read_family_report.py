import pytest

from lessons.maths.ladder import STEPS
from lessons.maths.levels import Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from lessons.reports.weekly import digests_at_home
from tests.cast import adult_client
from tests.lessons.reports.conftest import LONG_AGO, TABLES


def test_it_says_what_is_known_and_what_is_being_worked_on(answer, parent, child):
    set_plan(child, TABLES, at=LONG_AGO)
    for table in (2, 5, 10):
        answer.learn(child, table)
    answer.fail(child, "7x7", "7x8", "6x7", "7x9", "8x8")
    [digest] = digests_at_home(parent)
    assert digest.sentences == [
        "Ada knows the 2s, 5s and 10s.",
        "Ada is working on the 7s and 8s.",
    ]


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("7x8", "5 × 8 is 40 and 2 × 8 is 16, which make 56"),
        ("3x4", "4, 8, 12."),
        ("5+8", "8 + 2 is 10, and 3 more is 13"),
        ("2+6", "start from 6 and count on 2 to 8"),
        ("13-5", "what goes with 5 to make 13. It is 8"),
        ("56/7", "what times 7 makes 56. It is 8"),
    ],
)
def test_the_thing_to_try_is_about_the_weakest_fact(answer, parent, child, key, words):
    set_plan(child, Plan(tuple(STEPS[operation][3] for operation in Operation)))
    answer.fail(child, key)
    assert words in digests_at_home(parent)[0].tip


def test_the_week_turns_at_the_familys_midnight_on_sunday(answer, parent, child):
    parent.families.update(time_zone="America/Los_Angeles")
    # The clocks went back on 2 November, so both Mondays begin at 08:00 UTC.
    answer(child, "2x5", times=4, at="2025-11-03T07:50Z")
    answer(child, "2x2", 5, at="2025-11-03T08:00Z")
    answer(child, "2x2", times=6, at="2025-11-03T08:00:10Z")
    answer(child, "2x10", times=4, at="2025-11-10T07:59Z")
    answer(child, "1x5", times=13, at="2025-11-10T08:00Z")
    [digest] = digests_at_home(parent)
    assert [(w.days, w.minutes, w.questions, [f.key for f in w.learnt]) for w in digest.weeks] == [
        (2, 2, 11, ["2x2"]),
        (1, 2, 13, []),
    ]
    assert digest.last_week.minutes_by_day == [1, 0, 0, 0, 0, 0, 1]
    assert digest.week_sentence == "Practised on 1 day this week, against 2 last week."


def test_the_page_holds_all_their_children_and_no_others(
    answer, parent, child, sibling, other_child, teacher, classroom
):
    answer(child, "2x2")
    page = adult_client(parent).get("/family/report/")
    assert {digest.child for digest in page.context["digests"]} == {child, sibling}
    assert "Ben has not answered any questions yet." in page.text
    assert "No children here yet" in adult_client(teacher).get("/family/report/").text
