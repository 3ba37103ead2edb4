"""Signing devices out, revoking a card and archiving, while a session is open."""

from django.test import Client
from django.urls import reverse

from games.models import Game
from sleepingqueens.classes import door
from tests.games.classroom.room import card_token, lands_at
from tests.sleepingqueens.classes.steps import playing

POLLING = {"HX-Request": "true", "HX-Current-URL": "/"}


def page(room, name, *args):
    return reverse(name, args=[room.classroom.pk, *args])


def front_leads_to(tablet):
    return tablet.get("/", follow=True).request["PATH_INFO"]


def test_signed_out_tablets_are_not_counted_and_go_back_to_their_class(room):
    at_table, waiting = room.play(2)
    room.teacher.post(page(room, "class_door"), {"sign_out": ""})

    assert "0 of 8 are here" in room.teacher.get(room.url("projector")).text
    assert not Game.objects.filter(finished_at=None).exists()
    names = reverse("join_class", args=[room.classroom.code])
    assert front_leads_to(at_table) == lands_at(waiting) == names
    assert front_leads_to(at_table) == "/"
    room.tablet(room.children[0], client=at_table)
    assert lands_at(at_table) == Game.objects.get(finished_at=None).get_absolute_url()


def test_revoking_a_card_asks_first_and_then_frees_that_childs_seat_alone(room):
    ada, ben = room.children[:2]
    room.open()
    tablet = room.tablet(ada, ben)
    room.control("start")
    revoke, token = page(room, "revoke_card", ada.pk), card_token(ada)
    assert f'href="{revoke}"' in room.teacher.get(page(room, "pupil", ada.pk)).text
    assert "Revoke Pupil 00’s card?" in room.teacher.get(revoke).text
    assert card_token(ada) == token

    room.teacher.post(revoke)

    assert card_token(ada) != token
    assert playing(tablet) == [ben.pk]
    assert ada not in room.seated(ben)
    assert room.teacher.get(page(room, "classroom")).context["signed_in"] == {ben.pk}


def test_archiving_asks_first_ends_the_session_and_keeps_a_way_to_its_summary(room):
    (tablet,) = room.play(1)
    room.answers(room.children[0], "7x8", 54)
    archive = page(room, "class_archive")
    assert f'href="{archive}"' in room.teacher.get(page(room, "class_settings")).text
    assert "A session is open now" in room.teacher.get(archive).text
    assert not room.session.ended_at

    class_page = room.teacher.post(archive, follow=True).text

    assert room.session.ended_at
    assert not Game.objects.filter(finished_at=None).exists()
    assert front_leads_to(tablet) == reverse("join")
    assert f'href="{page(room, "session_list")}"' in class_page
    assert f'href="{room.url("summary")}"' in room.teacher.get(page(room, "session_list")).text
    summary = room.teacher.get(room.url("summary")).text
    assert "7 × 8 = 54" in summary
    assert "Practise these" not in summary
    assert "New session" not in summary


def test_tablets_that_wait_for_an_archived_class_are_sent_to_type_a_code(room):
    door.open_door(room.classroom)
    code, ada = room.classroom.code, room.children[0]
    room.teacher.post(page(room, "class_archive"))
    for url in (reverse("join_class", args=[code]), reverse("join_pictures", args=[code, ada.pk])):
        assert Client().get(url, headers=POLLING)["HX-Redirect"] == reverse("join")


def test_a_false_start_does_not_hide_the_last_lesson(room):
    room.play(1)
    room.answers(room.children[0], "7x8", 56)
    room.control("end")
    real = f'href="{room.url("summary")}"'
    for false_start in (room.open, lambda: room.play(1)):
        false_start()
        room.control("end")
        assert real in room.teacher.get(page(room, "classroom")).text


def test_last_times_exceptions_are_shown_and_can_be_left_behind(room):
    ada, ben = (f"child-{child.pk}" for child in room.children[:2])
    room.open(**{f"{ada}-operation": "div", f"{ada}-tables": "2", f"{ben}-operation": "add"})
    room.control("end")
    form = room.teacher.get(room.new_url).text
    assert "<bdi>Pupil 00</bdi>: Dividing by 2" in form
    assert f'name="kept" value="{ben}" checked' in form

    chosen = {"again": "", "offered": [ada, ben], "kept": [ben]}
    live = room.teacher.post(room.new_url, chosen, follow=True).text

    assert [room.member(child).today.operations for child in room.children[:2]] == [(), ("add",)]
    assert "<bdi>Pupil 01</bdi>: Adding" in live
    assert "Dividing by 2" not in live
