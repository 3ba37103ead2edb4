import re
from datetime import date
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.reports.knowledge import Grasp
from sleepingqueens.classes.models import Group
from tests.cast import adult_client, child_client


@pytest.fixture
def read(teacher, classroom, answer):
    client = adult_client(teacher)

    def get(page="report/", **query):
        return client.get(f"/classes/{classroom.pk}/{page}", query)

    get.client = client
    return get


def names(children):
    return [child.display_name for child in children]


def hardest(page):
    return [(h.fact.key, h.misses, h.tries, h.pupils) for h in page.context["hardest"]]


def test_the_headlines_add_up_the_class(read, answer, enrol):
    bo, cy = enrol("Bo"), enrol("Cy")
    answer(bo, "2x2", 5)
    answer(bo, "2x2", times=8)
    answer(bo, "2x10", times=4)
    answer(cy, "7x8", 48, times=7)
    figures = read().context
    assert [figures[name] for name in ("active", "learnt", "asked", "minutes")] == [2, 1, 20, 3]


def test_hardest_facts_need_evidence_and_follow_the_filters(read, answer, enrol):
    bo, cy = enrol("Bo"), enrol("Cy")
    answer(bo, "6x9", 0, times=9, at="2025-10-15T23:58Z")
    answer(bo, "7x8", 48, times=4, at="2025-10-16T00:00Z")
    answer(cy, "7x8", 54, times=4)
    answer(cy, "7x8", times=2)
    answer(cy, "8+7", 14, times=2)
    answer(cy, "8+7", times=3)
    answer(cy, "9x9", 80, times=4)
    assert hardest(read()) == [("7x8", 8, 10, 2), ("7+8", 2, 5, 1)]
    assert hardest(read(operation="add")) == [("7+8", 2, 5, 1)]
    assert hardest(read(until="2025-10-15")) == [("6x9", 9, 9, 1)]


def test_a_hard_fact_clicks_through_to_just_its_tries(read, answer, enrol):
    bo = enrol("Bo")
    answer(bo, "7+8", 1, at="2025-01-05T10:00Z")
    answer(bo, "7+8", 14, times=5, at="2025-11-10T10:00Z")
    answer(bo, "7+8", try_number=2)
    answer(bo, "7+7")
    link = re.search(r'class="fact-card" href="([^"]+)"', read().text)[1]
    assert [each.text for each in read.client.get(unescape(link)).context["attempts"]] == [
        "7 + 8 = 14"
    ] * 5


def test_who_needs_help_is_judged_at_their_own_level(read, answer, enrol):
    bo, cy, di = enrol("Bo"), enrol("Cy"), enrol("Di")
    ed = enrol("Ed", Plan((Level(Operation.MUL, tables=(2,)),)))
    flo = enrol("Flo", Plan((Level(Operation.ADD, within=100),)))
    answer.fail(bo, "7x8", "6x7", "7x9")
    answer.fail(cy, "7x8", "6x7", "7x9", "8x8")
    answer.fail(di, "7x8", "6x7")
    answer.fail(ed, "7x8", "6x7", "7x9")
    answer.fail(flo, "45+17")
    needs = read().context["needs"]
    assert [(n.child.display_name, len(n.facts), len(n.pools)) for n in needs] == [
        ("Cy", 4, 0),
        ("Bo", 3, 0),
        ("Flo", 0, 1),
    ]


def test_small_groups_share_a_family_and_hold_nobody_twice(read, answer, enrol):
    for name in ("Bo", "Cy"):
        answer.fail(enrol(name), "6x7", "7x8", "7x9", "8x9")
    for name in ("Di", "Ed"):
        answer.fail(enrol(name), "3x4", "4x4")
    answer.fail(enrol("Flo"), "5x5")
    groups = read().context["groups"]
    assert [(g.family.key, names(g.children), [f.key for f in g.facts]) for g in groups] == [
        ("mul:7", ["Bo", "Cy"], ["6x7", "7x8", "7x9"]),
        ("mul:4", ["Di", "Ed"], ["3x4", "4x4"]),
    ]


def test_mistakes_come_with_real_examples_from_the_dates(read, answer, enrol):
    bo, cy = enrol("Bo"), enrol("Cy")
    answer(bo, "3x4", 7, at="2025-01-05T10:00Z")
    answer(bo, "7x8", 48, at="2025-11-10T10:00Z")
    answer(cy, "6x9", 48, times=2)
    [mistake] = read().context["mistakes"]
    assert (mistake.mistake, mistake.count, mistake.pupils) == ("neighbour", 3, 2)
    assert mistake.examples == [(cy, "6 × 9 = 48"), (bo, "7 × 8 = 48")]


def test_who_has_not_played_goes_by_the_classs_midnight(read, answer, enrol, classroom, child):
    classroom.time_zone = "America/Los_Angeles"
    classroom.save()
    bo, cy = enrol("Bo"), enrol("Cy")
    answer(bo, "2x2", at="2025-11-06T07:59Z")
    answer(cy, "2x2", at="2025-11-06T08:00Z")
    assert read().context["quiet"] == [(child, None), (bo, date(2025, 11, 5))]


def test_the_map_and_the_curriculum_show_each_pupils_tables(read, answer, enrol):
    bo, cy = enrol("Bo", Plan((Level(Operation.MUL, tables=(2, 5, 10)),))), enrol("Cy")
    for table in (2, 5, 10):
        answer.learn(bo, table)
    answer.fail(cy, "2x6", "2x7", "2x8")
    answer(cy, "5x5")
    figures = read().context
    cells = {
        (row.child.display_name, cell.family): cell
        for row in figures["map"].rows
        for cell in row.cells
    }
    assert (cells["Bo", "mul:2"].grasp, cells["Bo", "mul:2"].text) == (Grasp.SECURE, "10/10")
    assert (cells["Bo", "mul:7"].css, cells["Bo", "mul:7"].text) == ("beyond", "")
    assert (cells["Cy", "mul:2"].grasp, cells["Cy", "mul:2"].text) == (Grasp.STRUGGLING, "0/10")
    assert (cells["Cy", "mul:5"].grasp, cells["Cy", "mul:5"].text) == (Grasp.THIN, "")
    assert figures["map"].totals[0][2:] == (1, 3)
    [milestone] = figures["milestones"]
    assert milestone.level.tables == (2, 5, 10)
    assert [names(each) for each in (milestone.secure, milestone.working)] == [["Bo"], ["Cy"]]


def test_a_family_within_100_needs_teaching_only_when_it_is_often_missed(read, answer, enrol):
    plan = Plan((Level(Operation.ADD, within=100),))
    answer.fail(enrol("Bo", plan), "45+17")
    answer(enrol("Cy", plan), "45+17", times=5)
    rows = read().context["map"].rows
    assert [row.cells[-1].css for row in rows] == ["beyond", Grasp.STRUGGLING, Grasp.GROWING]


def test_every_column_sorts_and_blanks_come_last(read, answer, enrol):
    bo, cy = enrol("bo"), enrol("Cy", Plan((Level(Operation.MUL, tables=(2,)),)))
    answer.learn(bo, 2, at="2025-11-10T10:00Z")
    answer.at = answer.at.replace(day=11)
    answer.fail(cy, "2x6", "2x7", "2x8")
    orders = {
        "": "Ada bo Cy",
        "-name": "Cy bo Ada",
        "level": "Cy Ada bo",
        "known": "Cy bo Ada",
        "mul:2": "Cy bo Ada",
        "-mul:2": "bo Cy Ada",
        "-minutes": "bo Cy Ada",
        "last": "Ada bo Cy",
        "nonsense": "Ada bo Cy",
    }
    for sort, order in orders.items():
        assert names(row.child for row in read(sort=sort).context["map"].rows) == order.split()


def test_a_group_narrows_the_report_and_the_history(read, answer, enrol, classroom):
    bo, cy = enrol("Bo"), enrol("Cy")
    answer(bo, "2x2")
    answer(cy, "3x3", times=2)
    group = Group.objects.create(classroom=classroom, name="Red")
    group.children.add(bo)
    assert read(group=group.pk).context["asked"] == 1
    assert [each.child for each in read("history/", group=group.pk).context["attempts"]] == [bo]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"since": "2025-02-30"}, "not a date"),
        ({"until": "9999-12-31"}, "not a date"),
        ({"since": "2025-03-02", "until": "2025-03-01"}, "first date is after the last"),
        ({"operation": "pow"}, "Choose an operation"),
        ({"group": "77"}, "Choose one from the list"),
    ],
)
def test_a_bad_filter_gets_a_message(read, answer, child, query, message):
    answer(child, "2x2")
    for page in ("report/", "report/print/", "report/pupils/", "history/"):
        assert message in read(page, **query).text


def test_the_farthest_dates_and_odd_names_do_no_harm(read, answer, enrol):
    answer.fail(enrol("<b>Bo</b>"), "7x8", "6x7", "7x9")
    for query in ({"since": "2999-12-31"}, {"until": "2000-01-01"}, {"since": "2000-01-01"}):
        for page in ("report/", "report/pupils/"):
            text = read(page, **query).text
            assert "&lt;b&gt;Bo" in text
            assert "<b>Bo" not in text


def test_an_empty_class_is_told_what_to_do(read, classroom):
    assert "Nobody has practised yet" in read().text
    classroom.children.clear()
    assert "Add pupils" in read().text
    assert "Add pupils" in read("report/print/").text


PAGES = ["report/", "report/print/", "report/pupils/", "certificates/", "history/"]


def test_queries_do_not_grow_with_the_class(read, answer, enrol):
    def queries(page):
        with CaptureQueriesContext(connection) as captured:
            assert read(page).status_code == 200
        return len(captured)

    answer.fail(enrol("Bo"), "7x8", "6x7", "7x9")
    few = [queries(page) for page in PAGES]
    for number in range(8):
        answer.fail(enrol(f"Pupil {number}"), "7x8", "6x7", "7x9")
    assert [queries(page) for page in PAGES] == few


def test_only_the_classs_teachers_may_look(classroom, parent, other_teacher, child):
    visitors = [adult_client(parent), adult_client(other_teacher), child_client(child)]
    for page in PAGES:
        answers = [each.get(f"/classes/{classroom.pk}/{page}").status_code for each in visitors]
        assert answers == [404, 404, 302]
