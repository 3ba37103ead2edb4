from django.urls import reverse

from games.models import Game
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from sleepingqueens.accounts.erasure import remove_child
from tests.cast import child_client
from tests.factories import ChildFactory
from tests.games.classroom.room import lands_at


def at_their_table(room, child):
    return room.table(child).game.get_absolute_url()


def test_children_wait_and_then_land_at_their_table_with_bots_filling(room):
    ada, ben = room.children[:2]
    room.open()
    tablets = [room.tablet(ada), room.tablet(ben)]
    assert lands_at(tablets[0]) == room.url("wait")
    room.control("start")
    assert {lands_at(tablet) for tablet in tablets} == {at_their_table(room, ada)}
    assert set(room.seated(ada)[:2]) == {ada, ben}
    assert room.seated(ada)[2:] == [None, None]


def test_without_filling_only_a_child_alone_gets_a_bot(room):
    room.play(2, fill_with_bots="")
    assert None not in room.seated(room.children[0])
    room.tablet(room.children[2])
    assert room.seated(room.children[2]) == [room.children[2], None]


def test_an_empty_room_does_not_start(room):
    room.open()
    assert "Nobody has joined yet" in room.control("start").text
    assert room.session.started_at is None


def test_similar_levels_go_by_the_childrens_plans(room):
    for child in room.children[::2]:
        set_plan(child, Plan((Level(Operation.ADD, within=5),)), room.classroom)
    room.play(8, seating="similar")
    assert set(room.seated(room.children[0])) == set(room.children[::2])


def test_seating_by_hand(room):
    room.open()
    for child in room.children[:4]:
        room.tablet(child)
    seats = {f"{child.pk}-table": n for child, n in zip(room.children, [2, 5, 2, 5], strict=False)}
    refused = room.teacher.post(room.url("seats"), seats | {f"{room.children[7].pk}-table": "x"})
    assert "whole number" in refused.text
    room.teacher.post(room.url("seats"), seats)
    room.control("start")
    assert [room.member(child).table.number for child in room.children[:4]] == [2, 5, 2, 5]


def test_a_latecomer_takes_a_bots_seat_and_the_next_a_new_table(room):
    room.play(3)
    first, late, later = room.children[0], room.children[3], room.children[4]
    assert lands_at(room.tablet(late)) == at_their_table(room, first)
    assert room.seated(first)[3] == late
    room.tablet(later)
    assert room.seated(later) == [later, None, None, None]


def test_a_child_alone_joins_others_when_their_game_ends(room):
    room.play(4)
    alone = room.children[4]
    tablet = room.tablet(alone)
    room.act(room.children[0], "remove")
    room.finish_game(alone)
    assert lands_at(tablet) == at_their_table(room, room.children[1])


def test_a_pupil_added_to_the_class_after_the_start_can_join(room):
    room.play(2)
    new = ChildFactory()
    room.classroom.children.add(new)
    room.tablet(new)
    assert new in room.seated(room.children[0])


def test_a_friend_who_joins_a_tablet_at_a_full_table_moves_it_to_another(room):
    tablets = room.play(4)
    ada, friend = room.children[0], room.children[4]
    room.tablet(friend, client=tablets[0])
    assert set(room.seated(ada)) == {ada, friend, None}
    assert ada not in room.seated(room.children[1])


def test_a_swapped_tablet_keeps_the_seat_and_the_old_one_lets_go(room):
    ada, ben = room.children[:2]
    room.open()
    old = room.tablet(ada, ben)
    room.control("start")
    game, before = room.table(ada).game, room.seated(ada)
    new = room.tablet(ada)
    assert lands_at(new) == lands_at(old) == game.get_absolute_url()
    assert room.seated(ada) == before
    assert old.session["playing"] == [str(ben.pk)]
    assert room.member(ada).device == new.session["device"]


def test_a_removed_child_waits_until_they_are_let_back_in(room):
    tablets = room.play(3)
    ada, ben = room.children[:2]
    room.act(ada, "remove")
    assert ada not in room.seated(ben)
    assert "see your teacher" in tablets[0].get(reverse("home"), follow=True).text
    assert lands_at(room.tablet(ada, client=tablets[0])) == room.url("wait")
    room.act(ada, "readmit")
    assert lands_at(tablets[0]) == at_their_table(room, ben)


def test_not_me_gives_up_the_seat_and_the_last_to_leave_ends_the_game(room):
    tablets = room.play(2)
    ada, ben = room.children[:2]
    tablets[0].post(reverse("not_me"), {"child": ada.pk})
    assert ada not in room.seated(ben)
    tablets[1].post(reverse("not_me"), {"child": ben.pk})
    assert Game.objects.get().finished_at


def test_a_familys_device_is_not_called_into_the_session(room):
    room.open()
    room.tablet(room.children[0])
    assert lands_at(child_client(room.children[0])) == reverse("home")


def test_an_erased_child_leaves_nothing_in_the_session(room):
    room.play(2)
    ada = room.children[0]
    room.answers(ada, "3+4", 7)
    ada_id = ada.pk
    assert remove_child(ada, room.classroom)
    assert not room.session.members.filter(child=ada_id).exists()
    page = room.teacher.get(room.url()).text
    assert "Pupil 00" not in page
    assert "0 stars" in page
