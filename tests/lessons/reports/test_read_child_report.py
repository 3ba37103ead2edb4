import re
from datetime import date, datetime
from html import unescape

import pytest

from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.models import Outcome, Source
from lessons.practice.plans import set_plan
from tests.cast import adult_client
from tests.lessons.reports.conftest import LONG_AGO, TABLES
from tests.markup import tight


@pytest.fixture
def read(parent, child, answer):
    set_plan(child, TABLES, at=LONG_AGO)
    client = adult_client(parent)

    def get(page="report/", **query):
        return client.get(f"/children/{child.pk}/{page}", query)

    get.client = client
    return get


def test_the_grid_shows_all_five_states_both_ways_round(read, answer, child):
    answer(child, "2x2", times=4, milliseconds=2000)
    answer(child, "2x5", times=4, milliseconds=9000)
    answer.fail(child, "7x8")
    answer(child, "6x9")
    grid = read().context["grid"]
    marks = {(a, b): s and s.mark for a, row in grid.rows for b, s in enumerate(row, 1)}
    places = [(2, 2), (2, 5), (7, 8), (8, 7), (6, 9), (3, 3), (1, 1)]
    expected = ["fluent", "known", "learning", "learning", "thin", "unseen", None]
    assert [marks[place] for place in places] == expected
    assert [len(state.facts) for state in grid.states] == [1, 1, 1, 1, 50]


def test_a_division_square_sits_at_its_divisor_and_answer(read, answer, child):
    answer(child, "56/7")
    rows = dict(read(show="div").context["grid"].rows)
    assert rows[7][7].label == "56 ÷ 7 = 8: Too little evidence"


def test_trends_follow_each_day_and_mark_a_new_level(read, answer, child):
    answer(child, "2x2", times=10, milliseconds=5000, at="2025-11-10T10:00Z")
    answer(child, "7x8", 48, times=2, at="2025-11-11T10:00Z")
    harder = Plan((Level(Operation.MUL, tables=tuple(range(2, 13)), up_to=12),))
    set_plan(child, harder, at=datetime.fromisoformat("2025-11-12T08:00Z"))
    answer(child, "2x10", times=15, milliseconds=3000, at="2025-11-12T10:00Z")
    answer(child, "12x12", 0, times=5)
    trends = read(since="2025-11-10").context["trends"]
    assert [
        (s.known, s.tally.percent_right, s.tally.seconds, s.tally.minutes, len(s.moves))
        for s in trends.steps
    ] == [(1, 100, 5, 2, 0), (1, None, None, 1, 0), (2, 75, 3, 3, 1)]
    assert [(move.day, move.level) for move in trends.moves] == [
        (date(2025, 11, 12), harder.levels[0])
    ]
    assert (len(trends.accuracy.thin), trends.accuracy.line) == (1, "")


def test_thin_evidence_is_never_a_percentage(read, answer, child):
    answer(child, "2x2", times=2)
    text = read().text
    assert "2 of 2" in text
    assert "Too early to tell" in text
    assert not re.search(r"\(\d+%\)", text)


def test_asked_built_and_passed_over_each_lead_to_as_many_attempts(read, answer, child):
    answer(child, "7x8", 48)
    answer(child, "7x8", try_number=2)
    answer(child, "7x8", times=3)
    answer(child, "2x3", source=Source.BUILT, times=2)
    answer(child, "2x4", source=Source.BUILT, outcome=Outcome.PASSED_OVER)
    panel = read().text.partition('id="sources"')[2].partition("</table>")[0]
    figures = re.findall(r'href="([^"]+)">([^<]+)</a>', tight(panel))
    found = [(text, len(read.client.get(unescape(u)).context["attempts"])) for u, text in figures]
    assert found == [("3 of 4", 4), ("2 of 2", 2), ("1", 1)]


def test_a_teacher_who_is_the_parent_sees_the_zone_they_came_from(
    read, answer, parent, child, classroom
):
    parent.families.update(time_zone="America/Los_Angeles")
    classroom.teachers.add(parent)
    answer(child, "2x2", at="2025-11-11T01:30Z")
    monday, at_school = {"since": "2025-11-10", "until": "2025-11-10"}, {"class": classroom.pk}
    assert read(**monday).context["tally"].attempts == 1
    assert read(**monday, **at_school).context["tally"].attempts == 0
    assert len(read("history/", **monday, **at_school).context["attempts"]) == 0


def test_a_newcomer_and_a_bad_date_get_words(read):
    assert "Hand over to play" in read().text
    assert "earned by practising" in read("certificate/").text
    assert "has not answered any questions" in read("report/print/").text
    assert "not a date" in read(since="soon").text


def test_outsiders_and_other_peoples_classes_get_404(read, child, classroom, other_parent):
    for page in ("report/", "report/print/", "certificate/", "history/"):
        assert adult_client(other_parent).get(f"/children/{child.pk}/{page}").status_code == 404
        assert [read(page, **{"class": c}).status_code for c in (classroom.pk, "x")] == [404, 404]
