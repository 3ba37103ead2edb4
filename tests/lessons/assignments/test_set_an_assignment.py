from datetime import UTC, date, datetime

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from lessons.assignments.forms import LEVELS
from lessons.assignments.models import Assignment, Task
from lessons.assignments.services import include_newcomers, plan_of
from lessons.maths.families import pool_of
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.models import Outcome
from lessons.practice.plans import set_plan
from sleepingqueens.classes.models import Group
from tests.cast import adult_client
from tests.factories import ChildFactory
from tests.lessons.assignments.doing import answer, set_work, standing

FORM = {"who": "class", "goal": "games", "games": 2, "due": "2030-03-08"}


@pytest.fixture(autouse=True)
def _early_on_5_march_in_utc():
    with time_machine.travel(datetime(2030, 3, 5, 1, 30, tzinfo=UTC)):
        yield


@pytest.fixture
def classmate(classroom):
    classroom.children.add(classmate := ChildFactory(display_name="Zed"))
    return classmate


def post(teacher, classroom, **changes):
    url = reverse("class_assignments", args=[classroom.pk])
    return adult_client(teacher).post(url, FORM | changes, follow=True)


def given_to():
    return {task.child for task in Task.objects.all()}


def test_it_goes_to_the_class_a_group_or_one_pupil(teacher, classroom, child, classmate):
    group = Group.objects.create(classroom=classroom, name="Moons")
    group.children.add(classmate)
    whole = {child, classmate}
    for who, children in {
        "class": whole,
        f"group-{group.pk}": {classmate},
        child.pk: {child},
    }.items():
        assert "Play 2 games" in post(teacher, classroom, who=who).text
        assert given_to() == children
        Assignment.objects.all().delete()


def test_a_parent_sets_a_level_and_the_other_goals_fields_are_ignored(parent, child):
    form = FORM | {"goal": "level", "level": "mul-table-7", "games": "many"}
    adult_client(parent).post(reverse("child_assignments", args=[child.pk]), form)
    assignment = parent.families.get().assignments.get()
    assert assignment.level == Level(Operation.MUL, tables=(7,))


def test_a_double_click_sets_one(teacher, classroom):
    post(teacher, classroom)
    post(teacher, classroom)
    assert Assignment.objects.count() == 1


@pytest.mark.parametrize(
    "bad",
    [
        {"due": "2030-02-30"},
        {"due": "2030-03-04"},
        {"due": "9999-12-31"},
        {"games": 0},
        {"games": ""},
        {"games": 10**30},
        {"goal": "level"},
        {"game": "chess"},
        {"goal": "\0"},
        {"who": "group-999"},
    ],
)
def test_bad_input_is_explained_and_sets_nothing(teacher, classroom, bad):
    assert "errorlist" in post(teacher, classroom, **bad).text
    assert not Assignment.objects.exists()


def test_an_empty_class_is_explained(other_teacher):
    assert "nobody in it" in post(other_teacher, other_teacher.classrooms.get()).text


def test_today_is_the_classes_own(teacher, classroom):
    classroom.time_zone = "America/Los_Angeles"
    classroom.save()
    post(teacher, classroom, due="2030-03-04")
    assert Assignment.objects.get().due == date(2030, 3, 4)


def test_one_click_gives_each_child_the_facts_they_can_reach(teacher, classroom, child, classmate):
    set_plan(child, Plan((Level(Operation.MUL, tables=(7,)),)), classroom)
    url = reverse("assign_class_facts", args=[classroom.pk])
    page = adult_client(teacher).post(url, {"fact": ["7x8", "6x7", "9x9"]}, follow=True)
    task = Task.objects.get()
    assert (task.child, task.fact_keys) == (child, ["7x8", "6x7"])
    assert (task.assignment.number, task.assignment.due) == (9, date(2030, 3, 12))
    assert "1 child is left out" in page.text


@pytest.mark.parametrize("data", [{}, {"fact": "7/0"}, {"family": "nothing"}])
def test_one_click_with_no_real_facts_is_explained(parent, child, data):
    url = reverse("assign_child_facts", args=[child.pk])
    assert "notice error" in adult_client(parent).post(url, data, follow=True).text
    assert not Assignment.objects.exists()


def test_only_whoever_set_it_can_move_or_delete_it(teacher, parent, classroom, child):
    url = reverse("change_assignment", args=[set_work(classroom, [child]).pk])
    assert adult_client(parent).post(url, {"delete": ""}).status_code == 404
    client = adult_client(teacher)
    client.post(url, {"due": "2030-04-01"})
    assert "notice error" in client.post(url, {"due": "soon"}, follow=True).text
    assert Assignment.objects.get().due == date(2030, 4, 1)
    client.post(url, {"delete": ""})
    assert not Assignment.objects.exists()


def test_home_sees_schools_work_and_school_does_not_see_homes(teacher, parent, classroom, child):
    set_work(classroom, [child], number=11)
    home = set_work(parent.families.get(), [child], number=22)
    url = reverse("child_assignments", args=[child.pk])
    at_home, at_school = adult_client(parent).get(url).text, adult_client(teacher).get(url).text
    assert "Get 11 facts" in at_home
    assert "Get 22 facts" in at_home
    assert "Get 11 facts" in at_school
    assert "Get 22 facts" not in at_school
    assert adult_client(teacher).get(reverse("assignment_sheet", args=[home.pk])).status_code == 404


@pytest.mark.parametrize("public_url", ["", "https://maths.example.org"])
def test_a_site_with_no_public_address_says_so(
    settings, teacher, parent, classroom, child, public_url
):
    settings.PUBLIC_URL = public_url
    set_work(classroom, [child])
    for adult in (teacher, parent):
        page = adult_client(adult).get(reverse("child_assignments", args=[child.pk]))
        assert ("only at school" in page.text) == (not public_url)


def test_every_level_has_a_worksheet(teacher, classroom, child):
    client = adult_client(teacher)
    for level in LEVELS.values():
        assignment = set_work(classroom, [child], "level", level=level)
        page = client.get(reverse("assignment_sheet", args=[assignment.pk]), follow=True)
        assert page.context["sheets"], level


def test_assign_in_a_groups_report_is_for_the_group(teacher, classroom, child, classmate):
    group = Group.objects.create(classroom=classroom, name="Moons")
    group.children.add(child)
    for _ in range(5):
        answer(child, "2+3", Outcome.WRONG)
    client, query = adult_client(teacher), f"?group={group.pk}"
    url = reverse("assign_class_facts", args=[classroom.pk]) + query
    assert url in client.get(reverse("class_report", args=[classroom.pk]) + query).text

    assert "Moons</bdi>" in client.post(url, {"fact": "2+3", "child": child.pk}, follow=True).text
    assert given_to() == {child}
    group.children.add(classmate)
    include_newcomers(classroom)
    assert given_to() == {child, classmate}


def test_a_weak_family_within_100_can_be_assigned(parent, child):
    set_plan(child, Plan((Level(Operation.ADD, within=100), Level(Operation.SUB, within=10))))
    for _ in range(6):
        answer(child, "38+47", Outcome.WRONG)
    client, url = adult_client(parent), reverse("assign_child_facts", args=[child.pk])
    for report in reverse("child_report", args=[child.pk]), reverse("family_report"):
        page = client.get(report).text
        assert url in page
        assert 'name="family" value="add:regrouping"' in page

    client.post(url, {"family": "add:regrouping"})

    for key in "26+59", "21+34", "7+8":
        answer(child, key)
    assert (standing(child).count, standing(child).target) == (1, 15)
    plan = plan_of(task := Task.objects.get())
    assert plan.levels == (Level(Operation.ADD, within=100),)
    assert {pool_of(fact).key for fact in plan.focus} == {"add:regrouping"}
    sheet = client.get(reverse("assignment_sheet", args=[task.assignment_id]))
    assert "family=add%3Aregrouping" in sheet.url


def test_an_archived_class_takes_none(teacher, classroom, child):
    earlier = set_work(classroom, [child])
    classroom.archived_at = timezone.now()
    classroom.save()
    for route, key in (
        ("class_assignments", classroom.pk),
        ("child_assignments", child.pk),
        ("assign_class_facts", classroom.pk),
        ("assign_child_facts", child.pk),
        ("change_assignment", earlier.pk),
    ):
        form = FORM | {"fact": "2+3", "due": "2030-04-01"}
        page = adult_client(teacher).post(reverse(route, args=[key]), form, follow=True)
        assert "archived" in str(*page.context["messages"])
        assert "Set it" not in page.text
    assert Assignment.objects.get().due == earlier.due


def test_deleting_asks_first(teacher, classroom, child):
    url = reverse("change_assignment", args=[set_work(classroom, [child]).pk])
    client = adult_client(teacher)
    listing = client.get(reverse("class_assignments", args=[classroom.pk])).text
    assert f'href="{url}"' in listing
    assert 'name="delete"' not in listing
    question = client.get(url).text
    assert all(words in question for words in ("Get 2 facts right", "0 of 1 done", 'name="delete"'))
    assert Assignment.objects.exists()
