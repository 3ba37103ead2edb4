"""A lesson on maths that is in nobody's plan yet, and what the teacher can do with it."""

import pytest
from django.urls import reverse

from lessons.maths.facts import Fact
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import plan_for, set_plan
from lessons.reports.knowledge import pupils_of
from sleepingqueens.classes.models import Group
from tests.factories import ChildFactory

SEVENS = {"class-operation": "div", "class-tables": "7"}
HARD = Fact.from_key("56/7")


@pytest.fixture
def ada(room):
    return room.children[0]


def reached_by(room, fact=HARD):
    return [
        pupil.child for pupil in pupils_of(room.children, room.classroom) if pupil.reaches(fact)
    ]


def test_the_summarys_facts_can_be_assigned_to_all_who_had_that_maths(room, ada):
    *others, excepted = room.children
    room.play(2, **SEVENS, **{f"child-{excepted.pk}-operation": "add"})
    room.answers(ada, "56/7", 7)
    page = room.control("end")
    assign = reverse("assign_class_facts", args=[room.classroom.pk])
    assert f'formaction="{assign}' in page.text
    assert '<input type="hidden" name="fact" value="56/7">' in page.text

    room.teacher.post(assign, {"fact": "56/7"})

    assert {task.child for task in room.classroom.assignments.get().tasks.all()} == set(others)
    room.teacher.post(reverse("focus_class", args=[room.classroom.pk]), {"fact": "56/7"})
    plan = plan_for(ada, room.classroom)
    assert plan.focus == (HARD,)
    assert HARD not in plan.facts


def test_the_reports_show_the_lessons_tables(room, ada):
    room.play(2, **SEVENS)
    for _try in range(3):
        room.answers(ada, "56/7", 7)
    heat = room.teacher.get(reverse("class_report", args=[room.classroom.pk])).context["map"]
    assert "div:7" in [column.key for column in heat.families]
    assert heat.rows[0].weak == [HARD]
    page = room.teacher.get(reverse("child_report", args=[ada.pk]), {"class": room.classroom.pk})
    assert "sessions have set" in page.text
    at_home, outsider = pupils_of([ada, ChildFactory()])
    assert at_home.weak_facts() == [HARD]
    assert not outsider.reaches(HARD)


def test_a_groups_maths_counts_for_it_once_started_and_for_twelve_weeks(room, ada, clock):
    group = Group.objects.create(classroom=room.classroom, name="Moons")
    group.children.add(ada)
    room.open(**{f"group-{group.pk}-operation": "div", f"group-{group.pk}-tables": "7"})
    assert not reached_by(room)
    room.tablet(ada)
    room.control("start")
    assert reached_by(room) == [ada]
    clock.passes(weeks=12, seconds=1)
    assert not reached_by(room)


def test_a_wider_range_is_reached_without_hiding_the_childs_own(room, ada):
    own = Level(Operation.ADD, within=10)
    set_plan(ada, Plan((own,)), room.classroom)
    room.play(1, **{"class-operation": "add", "class-within": 20})
    (pupil,) = pupils_of([ada], room.classroom)
    assert pupil.reaches(Fact.from_key("8+9"))
    assert pupil.level(Operation.ADD) == own


def test_a_childs_page_explains_their_last_miss(room, ada):
    room.play(1, **SEVENS)
    room.answers(ada, "56/7", 7)
    room.answers(ada, "14/7", 2)
    page = room.teacher.get(room.url("child", ada.pk)).text
    assert page.index("14 ÷ 7 = 2") < page.index("56 ÷ 7 = 7") < page.index("56 ÷ 7 = <b>8</b>")
    assert "Show their pictures" not in page
    assert "Show their pictures" in room.teacher.get(room.url("child", room.children[1].pk)).text


def test_the_class_page_leads_back_to_the_session_and_then_to_its_summary(room):
    room.play(1)
    class_page = reverse("classroom", args=[room.classroom.pk])
    assert f'href="{room.url()}"' in room.teacher.get(class_page).text
    room.control("end")
    assert f'href="{room.url("summary")}"' in room.teacher.get(class_page).text
