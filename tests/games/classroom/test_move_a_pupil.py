"""Pupils come, go, are renamed and merged, during a lesson and after it."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.classroom.models import Participant
from games.classroom.summary import summary_of
from lessons.privacy import retention, strike_outs
from sleepingqueens.classes import roll
from sleepingqueens.classes.models import FormerPlace, Group
from tests.factories import ChildFactory, ClassroomFactory
from tests.games.classroom.room import lands_at
from tests.sleepingqueens.classes.steps import playing


@pytest.fixture
def next_door(teacher):
    return ClassroomFactory(name="Elm", teachers=[teacher])


def move(room, child, old, new):
    chosen = {"children": [child.pk], "to": new.pk}
    return room.teacher.post(reverse("move_pupils", args=[old.pk]), chosen, follow=True)


def merge(room, keep, duplicate):
    url = reverse("merge_pupil", args=[room.classroom.pk, keep.pk])
    room.teacher.post(url, {"duplicate": duplicate.pk})


@pytest.fixture
def lesson(room):
    """A finished one, in which two of three children missed 7 × 8."""
    room.play(3)
    ada, ben, cleo = room.children[:3]
    for child, given in [(ada, 54), (ada, 56), (ben, 54), (cleo, 56)]:
        room.answers(child, "7x8", given)
    room.control("end")
    words = room.summary_words()
    assert "Children 3 Games 1 Stars 3 Right first time 2 of 4" in words
    return words


def test_moves_renames_and_merges_leave_a_finished_summary_as_it_was(room, lesson, next_door):
    ada, ben, cleo, absent = room.children[:4]
    next_door.children.add(ChildFactory(display_name=ada.display_name))
    cleo.display_name = "Clio"
    cleo.save()
    assert room.summary_words() == lesson
    move(room, ada, room.classroom, next_door)
    assert room.summary_words() == lesson
    assert reverse("child_report", args=[ada.pk]) not in room.teacher.get(room.url("summary")).text
    for keep, duplicate in [(ben, cleo), (absent, ben), (absent, ada)]:
        merge(room, keep, duplicate)
        assert room.summary_words() == lesson
    assert {each.child for each in Participant.objects.all()} == {absent}


def test_striking_out_and_erasure_do_change_it(room, lesson):
    ada, ben = room.children[:2]
    strike_outs.strike(ada, Q())
    assert "Children 3 Games 1 Stars 1 Right first time 1 of 2" in room.summary_words()
    strike_outs.undo(ada.strikes.get())
    assert room.summary_words() == lesson
    roll.remove(ben, room.classroom)
    assert "Children 2 Games 1 Stars 3 Right first time 2 of 3" in room.summary_words()
    assert ben.display_name not in room.summary_words()


def test_a_session_from_before_participants_were_noted_gets_its_summary(room, lesson, next_door):
    move(room, room.children[0], room.classroom, next_door)
    Participant.objects.all().delete()
    migration = import_module("games.classroom.migrations.0003_earlier_participants")
    migration.note_participants(apps, SimpleNamespace(connection=connection))
    assert room.summary_words() == lesson


def test_a_move_during_play_frees_the_seat_and_leaves_the_friend_playing(room, next_door):
    ada, ben = room.children[:2]
    room.open()
    tablet = room.tablet(ada, ben)
    room.control("start")
    room.answers(ada, "7x8", 56)

    move(room, ada, room.classroom, next_door)

    assert [child for child in room.seated(ben) if child] == [ben]
    assert playing(tablet) == [ben.pk]
    assert lands_at(tablet) == room.table(ben).game.get_absolute_url()
    assert "1 of 7 is here" in room.teacher.get(room.url("projector")).text
    room.control("end")
    assert {who.child: s.stars for who, s in summary_of(room.session).scores.items()} == {
        ada: 1,
        ben: 0,
    }


def test_a_child_who_comes_back_has_their_groups_and_a_seat_again(room, next_door):
    ada = room.children[0]
    moons = Group.objects.create(classroom=room.classroom, name="Moons")
    moons.children.add(ada)
    room.play(2)
    move(room, ada, room.classroom, next_door)
    assert not moons.children.exists()

    move(room, ada, next_door, room.classroom)

    assert list(moons.children.all()) == [ada]
    assert not FormerPlace.objects.exists()
    room.tablet(ada)
    assert ada in room.seated(room.children[1])


def test_former_groups_are_forgotten_with_the_rest_of_the_record(room, next_door):
    Group.objects.create(classroom=room.classroom, name="Moons").children.add(room.children[0])
    move(room, room.children[0], room.classroom, next_door)
    retention.enforce()
    assert FormerPlace.objects.update(left_at=timezone.now() - timedelta(days=20 * 365)) == 1
    retention.enforce()
    assert not FormerPlace.objects.exists()


def test_a_move_that_renames_says_so_and_offers_the_new_card(room, next_door):
    mo = ChildFactory(display_name="Mo R.")
    room.classroom.children.add(mo)
    next_door.children.add(ChildFactory(display_name="Mo R."))

    page = move(room, mo, room.classroom, next_door)

    assert "Elm already has a child called Mo R., so the one you moved is now Mo R. 2," in page.text
    assert [(c, c.display_name) for c, *_ in page.context["faces"]] == [(mo, "Mo R. 2")]


def test_a_new_name_is_not_taken_from_a_child_who_moves_too(room, next_door):
    mos = [ChildFactory(display_name=name) for name in ("Mo R.", "Mo R. 2")]
    room.classroom.children.add(*mos)
    next_door.children.add(ChildFactory(display_name="Mo R."))
    renamed = roll.move(mos, room.classroom, next_door)
    assert [(old, child.display_name) for old, child in renamed] == [("Mo R.", "Mo R. 3")]


def test_a_pupil_added_during_a_session_counts_at_once(room, next_door):
    room.play(2)
    newcomer = ChildFactory(display_name="Zed")
    next_door.children.add(newcomer)
    move(room, newcomer, next_door, room.classroom)
    assert "2 of 9 are here" in room.teacher.get(room.url("projector")).text
    assert "Zed" in room.teacher.get(room.url()).text
