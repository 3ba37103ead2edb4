from django.urls import reverse

from games.models import Game
from lessons.models import Activity
from sleepingqueens.accounts.models import Child
from sleepingqueens.accounts.visitor import visitor_of
from tests.cast import adult_client, child_client
from tests.lessons.privacy.lives import answered, busy_life, marks_of, tables_mentioning


def erase(room, child):
    room.teacher.post(reverse("remove_pupil", args=[room.classroom.pk, child.pk]), {"erase": ""})


def test_no_row_or_text_of_an_erased_child_is_left_in_any_table(room):
    busy_life(room)
    child = room.children[0]
    before = tables_mentioning(*marks_of(child))
    assert {"django_session", "lessons_attempt", "games_seat", "reports_day"} <= before

    erase(room, child)

    assert tables_mentioning(*marks_of(child), "7 × 8 = 54", "Thanks?") == set()
    assert not Activity.objects.filter(kind="check_up").exists()


def test_a_classmate_keeps_their_game_their_attempts_and_their_tablet(room):
    game = busy_life(room)
    child, friend = room.children
    tablet = child_client(child, friend)
    moves = list(game.moves.order_by("number").values_list("move", "events"))

    erase(room, child)

    assert list(game.moves.order_by("number").values_list("move", "events"))[:3] == moves
    assert [each.text for each in friend.attempts.all()] == ["1 + 8 = 9"]
    assert visitor_of(tablet.session).playing_ids == (friend.pk,)
    assert tablet.get(game.get_absolute_url()).status_code == 200


def test_deleting_a_class_leaves_nothing_of_it_or_its_children(room):
    busy_life(room)
    marks = [mark for child in room.children for mark in marks_of(child)]

    room.teacher.post(reverse("class_delete", args=[room.classroom.pk]), {"erases": 2})

    assert tables_mentioning(*marks, room.classroom.name, "Owls") == set()
    assert not Game.objects.exists()
    assert not Activity.objects.exists()


def test_only_the_last_link_erases(classroom, teacher, parent, child):
    answered(child)

    adult_client(teacher).post(reverse("class_delete", args=[classroom.pk]), {"erases": 0})
    assert child.attempts.count() == 1
    adult_client(parent).post(reverse("remove_child", args=[child.pk]), {"erase": ""})

    assert not Child.objects.exists()
