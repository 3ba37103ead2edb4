from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from sleepingqueens.classes import door, roll, sign_in_delays
from sleepingqueens.classes.models import Door, SignInCard
from tests.cast import child_client
from tests.sleepingqueens.classes.steps import card_secrets, playing, scan, tap_pictures


def miss(device, room, child, times):
    for _try in range(times):
        tap_pictures(device, room, child, card_secrets(child).pictures[::-1])


def test_a_code_ignores_case_and_spaces_and_lists_the_names(client, room):
    typed = f" {room.code[:3].lower()} - {room.code[3:]}"
    assert "Ada" in client.post("/join/", {"code": typed}, follow=True).text


@pytest.mark.parametrize("typed", ["", "NOPE", "\x00", "é" * 10, "C" * 5000])
def test_a_wrong_code_is_asked_for_again(client, room, typed):
    assert "did not work" in client.post("/join/", {"code": typed}).text


def test_names_and_pictures_work_only_while_sign_in_is_open(client, room, child):
    Door.objects.update(open_until=timezone.now())
    assert "Ada" not in client.get(f"/join/{room.code}/").text
    assert "Ada" not in client.get(f"/join/{room.code}/{child.pk}/", follow=True).text
    tap_pictures(client, room, child)
    assert playing(client) == []


def test_the_right_pictures_sign_the_child_in(client, room, child):
    assert tap_pictures(client, room, child).url == "/play/"
    assert playing(client) == [child.pk]


def test_a_child_of_another_class_cannot_come_in_by_this_code(client, room, other_child):
    assert tap_pictures(client, room, other_child).status_code == 404


def test_a_child_who_signs_in_on_the_teachers_laptop_signs_the_teacher_out(laptop, room, child):
    scan(laptop, child)
    assert laptop.get(reverse("classroom", args=[room.pk])).url.startswith("/accounts/login/")


def test_a_card_works_scanned_or_typed_while_sign_in_is_closed(classroom, child):
    scanned, typed = Client(), Client()
    scan(scanned, child)
    typed.post("/join/", {"code": card_secrets(child).spaced_code.lower()})
    assert playing(scanned) == playing(typed) == [child.pk]


def test_no_card_opens_an_archived_class(client, room, child):
    roll.set_archived(room, True)
    assert "does not work any more" in scan(client, child).text
    assert client.get(f"/join/{room.code}/").status_code == 404


def test_wrong_tries_slow_that_child_on_every_device_and_nobody_else(client, room, child, friend):
    miss(client, room, child, sign_in_delays.FREE_TRIES + 1)
    other_tablet = Client()
    page = other_tablet.get(tap_pictures(other_tablet, room, child).url)
    assert (playing(other_tablet), "Put your hand up" in page.text) == ([], True)
    tap_pictures(client, room, friend)
    assert playing(client) == [friend.pk]


def test_a_few_slips_cost_nothing(client, room, child):
    miss(client, room, child, sign_in_delays.FREE_TRIES)
    tap_pictures(client, room, child)
    assert (playing(client), SignInCard.objects.get().wrong_tries) == ([child.pk], 0)


def test_each_further_miss_doubles_the_wait(client, room, child):
    miss(client, room, child, sign_in_delays.FREE_TRIES + 1)
    SignInCard.objects.update(wait_until=timezone.now())
    miss(client, room, child, 1)
    assert 15 < sign_in_delays.seconds_to_wait(SignInCard.objects.get()) <= 30


def test_guessing_a_short_code_is_slowed_too_but_a_scan_never_is(client, room, child):
    code = card_secrets(child).short_code
    for _try in range(sign_in_delays.FREE_TRIES + 1):
        client.post("/join/", {"code": code[:5] + "AAAAA"})
    assert "Too many tries" in client.post("/join/", {"code": code}).text
    scan(client, child)
    assert playing(client) == [child.pk]


def test_the_teacher_clears_a_wait_in_one_tap(client, laptop, room, child):
    miss(client, room, child, sign_in_delays.FREE_TRIES + 1)
    clear = reverse("clear_wait", args=[room.pk, child.pk])
    assert clear in laptop.get(reverse("classroom", args=[room.pk])).text
    laptop.post(clear)
    tap_pictures(client, room, child)
    assert playing(client) == [child.pk]


def test_signing_devices_out_spares_the_family_tablet(room, child, friend):
    at_home, first, second = child_client(child), Client(), Client()
    tap_pictures(first, room, child)
    scan(second, friend)
    door.sign_out_devices(room, before=timezone.now() - timedelta(minutes=1))
    assert playing(first) == [child.pk]
    door.sign_out_devices(room)
    assert (playing(first), playing(second), playing(at_home)) == ([], [], [child.pk])


def test_a_tablet_remembers_its_class(client, room):
    client.get(f"/join/{room.code}/")
    assert f"/join/{room.code}/" in client.get("/join/").text
