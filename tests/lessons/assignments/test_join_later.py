from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from sleepingqueens.classes import roll
from sleepingqueens.classes.models import Group
from tests.cast import adult_client
from tests.factories import ChildFactory, ClassroomFactory
from tests.lessons.rosters.test_import_a_list import confirm, preview

SEVENS = Plan((Level(Operation.MUL, tables=(7,)),))


@pytest.fixture
def client(teacher):
    return adult_client(teacher)


def set_for(client, classroom, who):
    form = {"who": who, "goal": "games", "games": 2, "due": timezone.localdate() + timedelta(2)}
    client.post(reverse("class_assignments", args=[classroom.pk]), form)
    return classroom.assignments.latest("pk")


def names(assignment):
    return {task.child.display_name for task in assignment.tasks.all()}


def moves_in(classroom, name, plan=None):
    newcomer = ChildFactory(display_name=name)
    set_plan(newcomer, plan)
    roll.move([newcomer], ClassroomFactory(children=[newcomer]), classroom)


def test_a_new_pupil_gets_the_classs_work_and_nobody_elses(client, classroom, child):
    whole, own = set_for(client, classroom, "class"), set_for(client, classroom, child.pk)
    confirm(client, preview(client, "Zed", reverse("class_roster", args=[classroom.pk])))
    assert names(whole) == {child.display_name, "Zed"}
    moves_in(classroom, "Yan")
    assert names(whole) == {child.display_name, "Zed", "Yan"}
    assert names(own) == {child.display_name}


def test_a_new_member_gets_the_groups_work(client, classroom, child):
    group = Group.objects.create(classroom=classroom, name="Moons")
    group.children.add(child)
    assignment = set_for(client, classroom, f"group-{group.pk}")
    moves_in(classroom, "Zed")
    assert names(assignment) == {child.display_name}
    url = reverse("group", args=[classroom.pk, group.pk])
    client.post(url, {"name": "Moons", "children": [c.pk for c in classroom.children.all()]})
    assert names(assignment) == {child.display_name, "Zed"}
    client.post(url, {"delete": ""})
    moves_in(classroom, "Yan")
    assert names(assignment) == {child.display_name, "Zed"}


def test_work_that_is_past_due_is_given_only_if_its_date_moves(client, classroom, child):
    assignment = set_for(client, classroom, "class")
    with time_machine.travel(assignment.late_at):
        moves_in(classroom, "Zed")
        assert "Zed" not in names(assignment)
        later = {"due": assignment.due + timedelta(7)}
        adult = adult_client(classroom.teachers.get())
        adult.post(reverse("change_assignment", args=[assignment.pk]), later)
    assert "Zed" in names(assignment)


def test_a_reports_facts_go_to_a_newcomer_who_can_reach_them(client, classroom, child):
    set_plan(child, SEVENS, classroom)
    client.post(reverse("assign_class_facts", args=[classroom.pk]), {"fact": ["7x8"]})
    moves_in(classroom, "Yan")
    moves_in(classroom, "Zed", SEVENS)
    tasks = classroom.assignments.get().tasks
    given = dict(tasks.values_list("child__display_name", "fact_keys"))
    assert given == {child.display_name: ["7x8"], "Zed": ["7x8"]}
