import pytest

from lessons.maths.ladder import STEPS
from lessons.models import Source
from lessons.practice.models import Why
from lessons.practice.placement import next_check_up_fact, place
from lessons.practice.plans import level_changes, plan_for
from lessons.practice.wording import plan_summary


@pytest.fixture
def sit(child, activity, answer):
    def sit(knows):
        asked = []
        while fact := next_check_up_fact(child, activity.pk):
            assert next_check_up_fact(child, activity.pk) == fact
            answer(fact.key, knows(fact), source=Source.CHECK_UP)
            asked.append(fact)
        assert len(asked) == 20
        return place(child, activity.pk)

    return sit


def test_a_child_who_knows_everything_is_placed_high_in_all_four_operations(sit):
    plan = sit(lambda fact: True)
    assert [level in STEPS[level.operation][3:] for level in plan.levels] == [True] * 4


def test_a_child_who_knows_nothing_starts_at_the_beginning(sit):
    assert plan_summary(sit(lambda fact: False)) == "Adding within 5 · Subtracting within 5"


def test_a_child_is_placed_at_the_first_level_they_do_not_know(child, sit):
    known = {*STEPS["add"][1].facts, *STEPS["sub"][0].facts}
    assert plan_summary(sit(known.__contains__)) == "Adding within 20 · Subtracting within 10"
    assert level_changes(child).get().why == Why.CHECK_UP


def test_placing_again_does_not_undo_later_moves(child, activity, sit, answer):
    placed = sit(lambda fact: True)
    for _ in range(15):
        answer("48+36", False)
    moved = plan_for(child)
    assert placed != moved == place(child, activity.pk)


def test_a_check_up_with_no_answers_changes_nothing(child, activity):
    assert plan_for(child) == place(child, activity.pk)
    assert not level_changes(child)
