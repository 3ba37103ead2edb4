import uuid

import pytest
from django.urls import reverse

from lessons.practice.wording import level_name
from lessons.questions import check_ups
from lessons.questions.models import CheckUp
from sleepingqueens.classes import roll
from sleepingqueens.classes.models import Group
from tests.cast import adult_client
from tests.factories import ChildFactory


@pytest.fixture
def zed(classroom):
    classroom.children.add(zed := ChildFactory(display_name="Zed"))
    return zed


@pytest.fixture
def post(teacher, classroom):
    client, url = adult_client(teacher), reverse("class_check_up", args=[classroom.pk])
    return lambda **form: client.post(url, form, follow=True).text


def asked():
    return {each.child for each in CheckUp.objects.all()}


def finish(child):
    while question := check_ups.question_due(child):
        check_ups.answer(child, str(question.pk), str(question.puzzle.answer), uuid.uuid4(), "3000")


def test_a_group_and_then_the_class_is_asked_at_once(post, client, classroom, child, zed):
    group = Group.objects.create(classroom=classroom, name="Moons")
    group.children.add(zed)
    post(who=f"group-{group.pk}")
    assert asked() == {zed}
    assert "waiting for 2 children" in post(who="class")
    assert asked() == {child, zed}
    assert "Zed" in client.get(reverse("join_class", args=[classroom.code])).text


def test_a_finished_one_outlasts_asking_the_rest_and_calling_off(post, child, zed):
    check_ups.ask_for(zed)
    finish(zed)
    page = post(who="rest")
    assert "1 of 2 done" in page
    placed = check_ups.placement_of(CheckUp.objects.get(child=zed))
    assert level_name(placed.levels[-1]) in page
    post(who="class", call_off="")
    assert asked() == {zed}


def test_another_classs_group_or_an_archived_class_is_explained(post, classroom, other_teacher):
    theirs = Group.objects.create(classroom=other_teacher.classrooms.get(), name="Suns")
    theirs.children.add(ChildFactory())
    assert "notice error" in post(who=f"group-{theirs.pk}")
    roll.set_archived(classroom, True)
    assert "notice error" in post(who="class")
    assert not asked()
