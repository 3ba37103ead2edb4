import pytest
from django.test import Client
from django.urls import reverse

from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.door import door_is_open
from sleepingqueens.classes.urls import in_a_class
from tests.cast import adult_client, child_client
from tests.factories import AttemptFactory, ClassroomFactory
from tests.sleepingqueens.classes.steps import playing, scan


def post(client, route, *args, **fields):
    return client.post(reverse(route, args=args), fields)


@pytest.fixture
def next_class(teacher):
    return ClassroomFactory(name="Ash", teachers=[teacher])


def test_only_its_teachers_reach_any_page_of_a_class(room, child, parent, other_teacher, laptop):
    values = {
        "child_id": child.pk,
        "group_id": room.groups.create(name="Reds").pk,
        "adult_id": room.teachers.get().pk,
        "invitation_id": 1,
    }
    urls = [reverse("class_roster", args=[room.pk])]
    for route in in_a_class:
        own = {name: values[name] for name in route.pattern.converters}
        urls.append(reverse(route.name, kwargs={"classroom_id": room.pk, **own}))
    visitors = {adult_client(other_teacher): 404, adult_client(parent): 404}
    visitors |= {child_client(child): 302, Client(): 302}
    for url in urls:
        assert laptop.get(url).status_code in (200, 405), url
        for visitor, status in visitors.items():
            answers = [visitor.get(url), visitor.post(url)]
            assert {each.status_code for each in answers} - {405} == {status}, url
            assert all("/login/" in each.url for each in answers if each.status_code == 302)


def test_the_teacher_closes_and_opens_sign_in(laptop, room):
    post(laptop, "class_door", room.pk)
    assert not door_is_open(room)
    post(laptop, "class_door", room.pk, open="")
    assert door_is_open(room)


def test_settings_take_only_a_real_time_zone(laptop, room):
    assert post(laptop, "class_settings", room.pk, name="Yew", time_zone="Mars").status_code == 200
    post(laptop, "class_settings", room.pk, name="Yew", time_zone="Asia/Tokyo")
    assert Classroom.objects.values_list("name", "time_zone").get() == ("Yew", "Asia/Tokyo")


def test_a_new_code_ends_the_old_one(client, laptop, room):
    post(laptop, "class_new_code", room.pk)
    assert client.get(f"/join/{room.code}/").status_code == 404


def test_a_group_holds_only_the_classs_children(laptop, room, child, friend, other_child):
    post(laptop, "group_new", room.pk, name="Reds", children=[child.pk, other_child.pk])
    post(laptop, "group_new", room.pk, name="Reds", children=["nonsense"])
    assert not room.groups.exists()
    post(laptop, "group_new", room.pk, name="Reds", children=[child.pk])
    assert "already has" in post(laptop, "group_new", room.pk, name="reds").text
    group = room.groups.get()
    post(laptop, "group", room.pk, group.pk, name="Reds", children=[friend.pk])
    assert list(group.children.all()) == [friend]
    post(laptop, "group", room.pk, group.pk, delete="")
    assert not room.groups.exists()


def test_a_moved_child_keeps_their_history_and_card(client, laptop, room, friend, next_class):
    AttemptFactory(child=friend)
    room.groups.create(name="Reds").children.add(friend)
    scan(client, friend)
    post(laptop, "move_pupils", room.pk, children=[friend.pk], to=next_class.pk)
    assert list(friend.classrooms.all()) == [next_class]
    assert (friend.attempts.count(), friend.groups.count(), playing(client)) == (1, 0, [])
    scan(client, friend)
    assert client.session["classroom"] == next_class.pk


def test_a_child_cannot_be_moved_to_a_strangers_class(laptop, room, friend, other_teacher):
    post(laptop, "move_pupils", room.pk, children=[friend.pk], to=other_teacher.classrooms.get().pk)
    assert list(friend.classrooms.all()) == [room]


def test_an_archived_year_keeps_its_roll_as_children_move_up(
    client, laptop, room, friend, next_class
):
    scan(client, friend)
    post(laptop, "class_archive", room.pk)
    assert playing(client) == []
    assert "Archived in" in laptop.get("/classes/").text
    for _click in range(2):
        post(laptop, "move_pupils", room.pk, children=[friend.pk], to=next_class.pk, older="on")
    friend.refresh_from_db()
    assert (set(friend.classrooms.all()), friend.school_year) == ({room, next_class}, 3)


def test_removing_the_last_link_erases_only_when_confirmed(laptop, room, child, friend):
    post(laptop, "remove_pupil", room.pk, child.pk)
    post(laptop, "remove_pupil", room.pk, friend.pk)
    assert list(room.children.all()) == [friend]
    post(laptop, "remove_pupil", room.pk, friend.pk, erase="")
    assert list(Child.objects.all()) == [child]


def test_deleting_a_class_spares_children_who_have_a_family(laptop, room, child, friend):
    assert post(laptop, "class_delete", room.pk, erases="0").status_code == 200
    post(laptop, "class_delete", room.pk, erases="1")
    assert (Classroom.objects.count(), list(Child.objects.all())) == (0, [child])


def test_a_teacher_with_no_family_signs_in_to_their_classes(client, room, teacher):
    teacher.set_password("seven sleepy queens")
    teacher.save()
    page = post(client, "account_login", login=teacher.email, password="seven sleepy queens")
    assert page.url == "/classes/"
