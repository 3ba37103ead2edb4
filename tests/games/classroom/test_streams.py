import httpx
from django.conf import settings
from django.test import Client

from games.classroom.needs import Need
from games.classroom.tiles import tiles_of
from tests.cast import adult_client, child_client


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


def test_a_silent_child_with_an_open_stream_is_not_disconnected(threaded_site, room, clock):
    tablet = room.play(2)[0]
    ada, ben = room.children[:2]
    clock.passes(seconds=21)
    with stream(threaded_site, tablet, "table", room.table(ada).game.pk):
        [table], _unseated = tiles_of(room.session)
    needs = {tile.member.child: tile.need for tile in table.children}
    assert needs == {ada: None, ben: Need.DISCONNECTED}
