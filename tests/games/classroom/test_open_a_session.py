import re

import pytest
from django.utils import timezone

from games.classroom.members import members_of, plans_today
from games.classroom.models import ClassSession
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.maths.typed_tables import read_tables
from lessons.practice.plans import plan_for, set_plan
from sleepingqueens.classes.door import door_is_open
from sleepingqueens.classes.models import Group

SEVENS = Plan((Level(Operation.MUL, tables=(7,)),))


def today(room):
    plans = plans_today(room.session, list(members_of(room.session)))
    return [plans[child.pk] for child in room.children]


def with_exceptions(room):
    group = Group.objects.create(classroom=room.classroom, name="Owls")
    group.children.add(*room.children[:2])
    return {
        "class-operation": "mul",
        "class-tables": "7",
        f"group-{group.pk}-operation": "add",
        f"group-{group.pk}-within": "10",
        f"child-{room.children[0].pk}-operation": "div",
        f"child-{room.children[0].pk}-tables": "2-4",
    }


def test_opening_opens_sign_in_and_a_second_click_opens_nothing_more(room):
    first, second = room.open(), room.open(minutes=30)
    assert first.url == second.url == room.url()
    assert ClassSession.objects.get().minutes == 20
    assert door_is_open(room.classroom)


def test_a_childs_exception_beats_their_groups_which_beats_the_classes(room):
    before = [plan_for(child, room.classroom) for child in room.children]
    room.open(**with_exceptions(room))
    assert today(room)[:3] == [
        Plan((Level(Operation.DIV, tables=(2, 3, 4)),)),
        Plan((Level(Operation.ADD, within=10),)),
        SEVENS,
    ]
    assert [plan_for(child, room.classroom) for child in room.children] == before


def test_the_game_is_dealt_with_todays_maths(room):
    room.play(2, **{"class-operation": "mul", "class-tables": "7"})
    table = room.table(room.children[0])
    for seat in table.state.seats[:2]:
        assert seat.operations == (Operation.MUL,)
        assert seat.facts
        assert set(seat.facts) <= set(SEVENS.facts)


def test_the_teacher_is_told_first_who_is_beyond_their_plan(room):
    for child in room.children[1:]:
        set_plan(child, SEVENS, room.classroom)
    choice = {"class-operation": "mul", "class-tables": "7"}
    preview = room.teacher.post(room.new_url, choice, headers={"HX-Request": "true"})
    assert re.findall(r"Pupil \d+", preview.text) == ["Pupil 00"]
    assert not ClassSession.objects.exists()
    room.open(**choice)
    assert "beyond 1 child’s plan" in room.teacher.get(room.url()).text


def test_same_as_last_time_repeats_every_choice(room):
    room.open(minutes=12, table_size=3, seating="mixed", **with_exceptions(room))
    last, plans = room.session, today(room)
    room.control("end")
    assert "Same as last time" in room.teacher.get(room.new_url).text
    room.teacher.post(room.new_url, {"again": ""})
    again = room.session
    assert again != last
    assert (again.minutes, again.table_size, again.seating) == (12, 3, "mixed")
    assert today(room) == plans


@pytest.mark.parametrize(
    ("choice", "error"),
    [
        ({"table_size": 6}, "seats 2 to 5"),
        ({"minutes": "1"}, "greater than or equal to 5"),
        ({"thinking_seconds": "9" * 30}, "less than or equal to 600"),
        ({"rule_set": "chess:"}, "valid choice"),
        ({"class-operation": "pow"}, "valid choice"),
        ({"class-operation": "mul", "class-tables": "13"}, "tables from 1 to 12"),
    ],
)
def test_a_bad_choice_is_explained_and_opens_nothing(room, choice, error):
    assert error in room.open(**choice).text
    assert not ClassSession.objects.exists()


def test_an_archived_class_has_no_session(room):
    room.classroom.archived_at = timezone.now()
    room.classroom.save()
    assert room.open().status_code == 302
    assert not ClassSession.objects.exists()


def test_tables_are_read_as_teachers_write_them():
    assert read_tables(" 10,2;5  6 – 8") == (2, 5, 6, 7, 8, 10)


@pytest.mark.parametrize("text", ["0", "9-6", "seven", "2-", "\u0667"])
def test_anything_else_is_no_table(text):
    with pytest.raises(ValueError, match="no times table"):
        read_tables(text)
