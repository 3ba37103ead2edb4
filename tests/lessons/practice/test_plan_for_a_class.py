"""One plan for many children, a schedule, and a class's system of years."""

from datetime import date, timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.maths.topics import Topic
from lessons.practice import plans, schedules
from lessons.practice.models import Schedule, Why
from lessons.reports.curriculum import milestones
from tests.cast import adult_client
from tests.factories import ChildFactory

ADD, SUB, MUL, DIV = Operation


@pytest.fixture
def post(teacher, classroom):
    def send(route, query="", **fields):
        return adult_client(teacher).post(reverse(route, args=[classroom.pk]) + query, fields)

    return send


@pytest.fixture
def pip(classroom):
    classroom.children.add(pip := ChildFactory())
    classroom.groups.create(name="Owls").children.add(pip)
    return pip


def tables_of(child, classroom):
    return plans.plan_for(child, classroom).levels[0].tables


def schedule(post, *rows, query="", **fields):
    for number, row in enumerate(rows):
        fields |= {
            f"{name}-{number}": each
            for name, each in zip(("first", "last", "tables"), row, strict=True)
        }
    return post("class_schedule", query, starts=timezone.now().date(), **fields)


def test_one_form_sets_the_class_and_then_a_group(post, classroom, child, pip):
    post("class_plan", quick="", only=[7, 8])
    post("class_plan", f"?group={pip.groups.get().pk}", mode="chosen", add_topics=["bonds_20"])

    assert plans.plan_for(child, classroom) == Plan((Level(MUL, tables=(7, 8)),))
    assert plans.plan_for(pip, classroom) == Plan((Level(ADD, topics=(Topic.BONDS_20,)),))


def test_the_short_form_needs_a_table_and_works_for_one_child(post, parent, child):
    assert "Choose at least one table" in post("class_plan", quick="").text
    adult_client(parent).post(reverse("child_plan", args=[child.pk]), {"quick": "", "only": [7, 8]})
    assert tables_of(child, None) == (7, 8)


def test_a_schedule_moves_on_each_week_and_leaves_an_exception_until_then(post, classroom, child):
    schedule(post, (1, "", "6"), (2, 3, "7-8"), with_earlier="on")
    assert tables_of(child, classroom) == (6,)
    plans.set_plan(child, Plan((Level(MUL, tables=(2,)),)), classroom)
    classroom.children.add(newcomer := ChildFactory())
    schedules.follow_schedules()
    assert (tables_of(child, classroom), tables_of(newcomer, classroom)) == ((2,), (6,))

    for weeks in 1, 2, 9:
        with time_machine.travel(timezone.now() + timedelta(weeks=weeks)):
            schedules.follow_schedules()
        assert tables_of(child, classroom) == (6, 7, 8)
    assert plans.level_changes(child).count() == 3


def test_a_groups_schedule_comes_before_the_classs(post, classroom, child, pip):
    schedule(post, (1, 2, "3"), query=f"?group={pip.groups.get().pk}")
    schedule(post, (1, 2, "9"))
    assert (tables_of(child, classroom), tables_of(pip, classroom)) == ((9,), (3,))


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([(1, 2, "6"), (4, 5, "7")], "Week 3 has no tables"),
        ([(2, 2, "6")], "Week 1 has no tables"),
        ([(1, 3, "6"), (3, 5, "7")], "Week 3 is in two rows"),
        ([(1, 1, "6"), (2, 2, "13")], "Week 2 needs tables"),
        ([(3, 1, "6")], "before week 3"),
        ([("", "", "6")], "Say which week"),
        ([], "at least one row"),
    ],
)
def test_a_flawed_schedule_says_which_week(post, rows, words):
    assert words in schedule(post, *rows).text
    assert not Schedule.objects.exists()


def test_week_one_begins_on_its_monday(post):
    post("class_schedule", starts="2026-01-08", **{"first-0": 1, "tables-0": "2"})
    assert Schedule.objects.get().starts == date(2026, 1, 5)


def test_a_class_chooses_its_years_and_shows_them_alone(post, teacher, classroom, child):
    plans.set_preferences(child, plans.Preferences(6, False))
    post("class_settings", name="Oak", time_zone="UTC", year_system="england")
    child.refresh_from_db()

    page = adult_client(teacher).get(reverse("pupil", args=[classroom.pk, child.pk])).text
    assert "Year 3" in page
    assert "Grade" not in page
    assert plans.plan_for(child).levels[2].tables == (2, 3, 4, 5, 8, 10)
    assert plans.level_changes(child).get().why == Why.SCHOOL_YEAR

    post("class_settings", name="Oak", time_zone="UTC")
    classroom.refresh_from_db()
    assert classroom.year_system == "england"


def test_a_label_stands_over_all_the_facts_that_it_names():
    [within_20] = [level for level, label in milestones(SUB, "us") if label == "2.OA.B.2"]
    assert len(within_20.facts) == 21 * 22 // 2
    assert not any("OA" in label for each in Operation for _, label in milestones(each, "england"))
