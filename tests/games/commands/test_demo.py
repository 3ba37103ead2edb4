import re
from io import StringIO
from zoneinfo import ZoneInfo

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone

from games.demo import people, term
from games.demo.models import DemoSchool
from games.models import Game
from lessons.assignments.models import Task
from lessons.assignments.overview import entries
from lessons.models import Activity, Attempt
from sleepingqueens.accounts.first_admin import setup_path
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family, School
from tests.factories import AdultFactory, ChildFactory, ClassroomFactory


@pytest.fixture(autouse=True)
def _own_folder(settings, tmp_path, db):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def no_play(monkeypatch):
    monkeypatch.setattr(term.Term, "live", lambda *arguments: None)


def demo(*arguments):
    call_command("demo", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


def password_in(output):
    return re.search(r"Password: (\S+)", output)[1]


def test_a_week_of_play_fills_the_dashboards_and_is_removed_whole(client):
    output = demo("--weeks", "1")
    assert "simulated" in output
    classroom, zone = Classroom.objects.get(), ZoneInfo(people.ZONE)
    assert classroom.children.filter(attempts=None).exists()
    assert not Game.objects.filter(finished_at=None).exists()
    assert {game.kind for game in Game.objects.all()} == {"queens", "teaparty"}
    times = [at.astimezone(zone) for at in Attempt.objects.values_list("at", flat=True)]
    assert max(times).date() < timezone.now().astimezone(zone).date()
    assert all(9 <= at.hour <= 18 for at in times)
    assert all(at.weekday() < 5 for at in times if at.hour < 15)
    assert 0.05 < Attempt.objects.filter(outcome="wrong").count() / len(times) < 0.4
    assert Attempt.objects.exclude(mistake="").exists()
    assert Attempt.objects.exclude(milliseconds=None).count() > len(times) / 2
    homework, routine = entries(Task.objects.all())
    assert routine.assignment.is_routine
    assert {"flight", "lantern"} <= set(Attempt.objects.values_list("source", flat=True))
    assert 0 < homework.done < len(homework.standings)
    client.post(
        reverse("account_login"), {"login": people.TEACHER, "password": password_in(output)}
    )
    assert "assignments/facts/" in client.get(reverse("class_report", args=[classroom.pk])).text
    demo("--remove")
    for model in (Adult, Child, Classroom, Family, Game, Activity, Attempt, DemoSchool):
        assert not model.objects.exists(), model


def test_it_makes_no_admin_and_leaves_the_first_admins_link(no_play):
    demo("--classes", "2")
    assert Classroom.objects.count() == 2
    assert not Adult.objects.filter(is_admin=True).exists()
    assert setup_path()


def test_a_second_run_keeps_the_school_and_changes_the_password(no_play):
    first = password_in(demo())
    children = set(Child.objects.all())
    second = password_in(demo())
    assert set(Child.objects.all()) == children
    parent = Adult.objects.get(email=people.PARENT)
    assert (parent.check_password(first), parent.check_password(second)) == (False, True)


def test_an_interrupted_run_is_made_afresh(no_play):
    demo()
    half_made = Classroom.objects.get()
    DemoSchool.objects.update(finished=False)
    demo()
    assert Classroom.objects.get().code != half_made.code


def test_removing_leaves_real_people_alone(no_play, classroom, child):
    demo()
    DemoSchool.objects.get().classrooms.get().children.add(child)
    demo("--remove")
    assert (Child.objects.get(), Classroom.objects.get()) == (child, classroom)
    assert "no demo school" in demo("--remove")


def test_removing_keeps_a_real_class_made_in_the_demo_account(no_play):
    demo()
    teacher = Adult.objects.get(email=people.TEACHER)
    real = ClassroomFactory(name="Year 3", teachers=[teacher], children=[pupil := ChildFactory()])

    output = demo("--remove")

    assert (Classroom.objects.get(), Child.objects.get()) == (real, pupil)
    assert Adult.objects.get() == teacher
    assert f"Kept {people.TEACHER}" in output
    assert "the class Year 3, 1 child." in output


def test_removing_keeps_real_children_added_among_the_simulated_ones(no_play):
    demo()
    Classroom.objects.get().children.add(pupil := ChildFactory())
    Family.objects.get(adults__email=people.PARENT).children.add(own := ChildFactory())

    demo("--remove")

    assert set(Child.objects.all()) == {pupil, own}
    assert Classroom.objects.get(teachers__email=people.TEACHER).children.get() == pupil
    assert Family.objects.get(adults__email=people.PARENT).children.get() == own


def test_it_never_takes_over_a_real_account():
    AdultFactory(email=people.TEACHER)
    with pytest.raises(CommandError, match="own account"):
        demo()


@pytest.mark.parametrize("arguments", [("--weeks", "0"), ("--weeks", "41"), ("--classes", "7")])
def test_sizes_out_of_range_are_refused(arguments):
    with pytest.raises(CommandError, match="must be from 1"):
        demo(*arguments)


def test_a_school_has_a_lead_and_is_removed_whole(no_play):
    assert people.LEAD in demo("--school", "--classes", "2")
    school = School.objects.get()
    assert [lead.email for lead in school.leads] == [people.LEAD]
    assert Classroom.objects.filter(school=school).count() == 2

    assert "Kept" not in demo("--remove")

    assert not any(model.objects.exists() for model in (School, Adult, Child, Classroom, Attempt))
