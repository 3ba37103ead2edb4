import httpx
from django.conf import settings
from django.test import Client
from django.urls import reverse

from games.classroom.models import Stage
from tests.cast import adult_client, child_client


def teachers_requests(room):
    child = room.children[0].pk
    pages = [room.url(name) for name in ("", "projector", "summary", "seats")]
    pages += [room.new_url, room.url("child", child)]
    return [("get", url, {}) for url in pages] + [
        ("post", room.new_url, {"again": ""}),
        ("post", room.url("control"), {"action": "end"}),
        ("post", room.url("names"), {"hide": "yes"}),
        ("post", room.url("seats"), {}),
        ("post", room.url("child", child), {"operation": "div"}),
        ("post", room.url("child_act", child), {"action": "remove"}),
    ]


def test_only_the_classes_teachers_reach_a_session(room, other_teacher):
    tablet = room.play(2)[0]
    outsider = adult_client(other_teacher)
    for method, url, data in teachers_requests(room):
        assert getattr(outsider, method)(url, data).status_code == 404, url
        for client in (tablet, Client()):
            assert getattr(client, method)(url, data).url.startswith(reverse("account_login")), url
    assert room.session.stage is Stage.PLAYING
    assert room.member(room.children[0]).is_here


def test_a_child_of_another_class_is_out_of_reach_both_ways(room, other_child):
    room.play(2)
    assert child_client(other_child).get(room.url("wait")).status_code == 404
    assert child_client(other_child).post(room.url("wait")).status_code == 404
    assert room.teacher.get(room.url("child", other_child.pk)).status_code == 404
    assert room.act(other_child, "clear").status_code == 404


def test_only_the_teacher_looks_in_and_sees_no_hand(room, other_teacher):
    tablets = room.play(8)
    ada = room.children[0]
    url = room.table(ada).game.get_absolute_url()
    elsewhere = next(n for n, child in enumerate(room.children) if child not in room.seated(ada))
    assert 'data-card="' in tablets[0].get(url).text
    looking = room.teacher.get(url)
    assert looking.status_code == 200
    assert 'data-card="' not in looking.text
    assert adult_client(other_teacher).get(url).status_code == 404
    assert tablets[elsewhere].get(url).status_code == 404


def stream(site, client, topic, key):
    cookies = {settings.SESSION_COOKIE_NAME: client.session.session_key}
    url = f"{site}/live/{topic}/{key}"
    return httpx.stream("GET", url, cookies=cookies, trust_env=False, timeout=30)


def next_message(lines):
    message = ""
    while (line := next(lines)) or "<" not in message:
        message += line
    return message


def test_streams_keep_the_same_people_out(threaded_site, room, other_teacher, other_child):
    room.open()
    tablet = room.tablet(room.children[0])
    room.tablet(room.children[1])
    clients = [room.teacher, tablet, adult_client(other_teacher), child_client(other_child)]

    def status(client, topic, key=room.session.pk):
        with stream(threaded_site, client, topic, key) as response:
            return response.status_code

    for topic, let_in in [("room", room.teacher), ("projector", room.teacher), ("pupils", tablet)]:
        for client in [*clients, Client()]:
            assert status(client, topic) == (200 if client is let_in else 404), topic
        assert status(let_in, topic, "nonsense") == 404
    with stream(threaded_site, tablet, "pupils", room.session.pk) as response:
        message = next_message(response.iter_lines())
    assert "Pupil 00" in message
    assert "Pupil 01" not in message


def test_an_answer_reaches_the_teachers_stream_as_one_tile(threaded_site, room):
    room.play(3)
    with stream(threaded_site, room.teacher, "room", room.session.pk) as response:
        lines = response.iter_lines()
        assert "Pupil 01" in next_message(lines)
        room.answers(room.children[0], "7x8", 54)
        message = next_message(lines)
    assert "7 × 8 = 54" in message
    assert "Pupil 01" not in message
