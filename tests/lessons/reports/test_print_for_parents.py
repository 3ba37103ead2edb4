from django.urls import reverse

from lessons.maths.facts import Fact
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.reports.knowledge import pupils_of
from lessons.reports.weak_facts import still_to_learn
from tests.cast import adult_client

PLAN = Plan((Level(Operation.ADD, within=10), Level(Operation.MUL, tables=(2, 7))))


def printed(teacher, route, child):
    return adult_client(teacher).get(reverse(route, args=[child.pk]))


def test_a_first_lesson_is_not_printed_as_knowing_one_fact(teacher, answer, enrol):
    answer(bo := enrol("Bo", PLAN), "2x2", times=3)
    assert "It is early days" in printed(teacher, "child_sheet", bo).text
    assert "For brave practice" in printed(teacher, "child_certificate", bo).text
    answer.learn(bo, 2)
    assert "It is early days" not in printed(teacher, "child_sheet", bo).text
    assert "For knowing 10 maths facts" in printed(teacher, "child_certificate", bo).text


def test_a_sheet_leaves_out_operations_not_begun(teacher, answer, enrol):
    answer(bo := enrol("Bo", PLAN), "2x2")
    (sheet,) = printed(teacher, "child_sheet", bo).context["sheets"]
    assert [grid.operation for grid in sheet.grids] == [Operation.MUL]


def test_a_childs_own_worksheet_has_what_they_do_not_know_yet(classroom, answer, enrol):
    answer.learn(bo := enrol("Bo", PLAN), 2)
    answer.fail(bo, "7x8")
    answer(bo, "7x9", 64)
    (pupil,) = pupils_of([bo], classroom)
    facts, _pools = still_to_learn(pupil)
    assert facts[:2] == [Fact.from_key("7x8"), Fact.from_key("7x9")]
    assert {fact.operation for fact in facts} == {Operation.MUL}
    assert not any(pupil.progress.state(fact).is_known for fact in facts)


def test_two_causes_of_the_very_same_answers_are_listed_once(teacher, answer, enrol):
    answer(bo := enrol("Bo", PLAN), "56/7", 7)
    assert len(printed(teacher, "child_report", bo).context["mistakes"]) == 1
