import re
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.house_rules.models import RuleSet
from games.queens.rules import PRESETS
from sleepingqueens.accounts import cover, staff
from sleepingqueens.classes import roll
from tests.cast import substitute_client
from tests.games.classroom.room import DEFAULTS, Room


@pytest.fixture
def room(teacher):
    return Room(teacher, 3)


def may_run(client, room):
    return client.get(room.new_url).status_code == 200


def test_a_substitute_runs_a_lesson_and_every_link_they_see_works(room):
    room.teacher = client = substitute_client(room.classroom)
    pages = [client.get(room.new_url)]
    room.open()
    room.tablet(*room.children[:2])
    client.post(room.url("control"), {"action": "start"})
    pages += [client.get(room.url()), client.get(room.url("child", room.children[0].pk))]
    for each in re.findall(r'<a[^>]* href="(/[^"#]*)', "".join(page.text for page in pages)):
        assert not client.get(each, follow=True).request["PATH_INFO"].startswith("/accounts/"), each

    summary = client.post(room.url("control"), {"action": "end"}, follow=True)

    assert "Session summary" in summary.text
    assert set(re.findall(r'"(/classes/[^"]*|/children/[^"]*)"', summary.text)) == {room.new_url}


def test_earlier_lessons_and_the_teachers_own_rules_are_not_theirs(room, teacher):
    with time_machine.travel(timezone.now() - timedelta(days=1)):
        room.open()
        room.teacher.post(room.url("control"), {"action": "end"})
    own = RuleSet(owner=teacher, name="Sunday at home")
    own.rules = PRESETS["classic"]
    own.save()

    client = substitute_client(room.classroom)

    assert client.get(room.url("summary")).status_code == 404
    assert "Sunday at home" not in client.get(room.new_url).text


def test_the_link_works_on_its_day_alone_and_on_any_number_of_devices(room):
    tomorrow = timezone.now() + timedelta(days=1)
    page = room.teacher.post(
        reverse("substitute_link", args=[room.classroom.pk]), {"day": tomorrow.date()}
    )
    link, devices = {"link": page.context["link"]}, [Client(), Client()]

    assert "for another day" in devices[0].post(reverse("open_link"), link).text
    with time_machine.travel(tomorrow):
        for each in devices:
            each.post(reverse("open_link"), link)
            assert may_run(each, room)
    with time_machine.travel(tomorrow + timedelta(days=1)):
        assert not may_run(devices[0], room)
        assert Client().post(reverse("open_link"), link).status_code == 410


@pytest.mark.parametrize("how", ["cancelled", "archived", "its maker left", "a child signed in"])
def test_it_ends_with_its_reason(room, teacher, how):
    client = substitute_client(room.classroom)
    if how == "cancelled":
        room.teacher.post(
            reverse(
                "cancel_substitute",
                args=[room.classroom.pk, cover.links_of(room.classroom).get().pk],
            )
        )
    elif how == "archived":
        roll.set_archived(room.classroom, True)
    elif how == "its maker left":
        staff.stop_teaching(room.classroom, teacher)
    else:
        room.tablet(room.children[0], client=client)

    client.post(room.new_url, DEFAULTS)

    assert not room.classroom.sessions.exists()
