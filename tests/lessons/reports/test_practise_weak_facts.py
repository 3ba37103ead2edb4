import pytest

from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import chosen_plan, plan_for, plans_in_force, set_plan
from tests.cast import adult_client
from tests.lessons.reports.conftest import TABLES


@pytest.fixture
def press(teacher, classroom):
    def press(**data):
        address = f"/classes/{classroom.pk}/focus/?operation=mul"
        return adult_client(teacher).post(address, data, follow=True)

    return press


def focus(child, classroom=None):
    return [fact.key for fact in plan_for(child, classroom).focus]


def test_each_pupil_gets_the_facts_within_their_level(press, enrol, child, classroom):
    bo, cy = enrol("Bo"), enrol("Cy", Plan((Level(Operation.ADD, within=5),)))
    page = press(fact=["7x8", "5x7"])
    assert [focus(each, classroom) for each in (child, bo, cy)] == [["5x7"], ["7x8", "5x7"], []]
    assert plan_for(bo, classroom).levels == TABLES.levels
    assert not plans_in_force([child], classroom), "an automatic plan stays automatic"
    assert "Ada and Bo will be asked" in page.text
    assert "1 child’s plan is unchanged" in page.text
    assert page.redirect_chain[0][0].endswith("/report/?operation=mul")


def test_a_group_leaves_the_others_alone(press, enrol, classroom):
    bo, cy = enrol("Bo"), enrol("Cy")
    press(fact="7x8", child=bo.pk)
    assert [focus(bo, classroom), focus(cy, classroom)] == [["7x8"], []]


def test_a_parent_sets_it_for_home(parent, other_parent, child):
    address = f"/children/{child.pk}/focus/"
    assert adult_client(other_parent).post(address, {"fact": "2x6"}).status_code == 404
    assert adult_client(parent).get(address, {"fact": "2x6"}).status_code == 405
    adult_client(parent).post(address, {"fact": "2x7"})
    assert focus(child) == ["2x7"]


def test_bad_facts_or_strangers_change_nothing(press, enrol, classroom, other_child):
    bo = enrol("Bo")
    assert "not facts we know" in press(fact=["7x8", "7/0"]).text
    assert "No facts were chosen" in press().text
    assert "30 facts at most" in press(fact=["7x8"] * 31).text
    assert press(fact="7x8", child=[bo.pk, other_child.pk]).status_code == 404
    assert focus(bo, classroom) == focus(other_child) == []


def test_a_guardians_facts_leave_home_following_the_classs_level(parent, child, classroom):
    set_plan(child, TABLES, classroom)
    adult_client(parent).post(f"/children/{child.pk}/focus/", {"fact": "7x8"})
    assert (focus(child), focus(child, classroom)) == (["7x8"], [])
    assert chosen_plan(child) is None

    harder = Plan((Level(Operation.MUL, tables=(7, 8, 12), up_to=12),))
    set_plan(child, harder, classroom)

    assert (plan_for(child).levels, focus(child)) == (harder.levels, ["7x8"])


def test_a_teachers_facts_leave_the_class_following_the_home_level(press, child, classroom):
    set_plan(child, TABLES)
    press(fact="7x8")
    set_plan(child, sevens := Plan((Level(Operation.MUL, tables=(7,)),)))
    assert (plan_for(child, classroom).levels, focus(child, classroom)) == (sevens.levels, ["7x8"])
