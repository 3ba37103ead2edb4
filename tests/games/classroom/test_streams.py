import re
from contextlib import ExitStack
from itertools import islice

import httpx
import pytest
from django.conf import settings
from django.test import Client

from games.classroom.needs import Need
from games.classroom.tiles import tiles_of
from sleepingqueens.live import streams
from tests.cast import adult_client, child_client
from tests.games.queens.positions import position
from tests.games.tables.staging import answer, put, send


def stream(site, client, topic, key):
    cookies = {settings.SESSION_COOKIE_NAME: client.session.session_key}
    url = f"{site}/live/{topic}/{key}"
    return httpx.stream("GET", url, cookies=cookies, trust_env=False, timeout=30)


def next_message(lines):
    message = ""
    while (line := next(lines)) or "<" not in message:
        assert "heartbeat" not in message or line != "event: heartbeat", "nothing was sent"
        message += line
    return message


@pytest.fixture
def watched(threaded_site, room, monkeypatch):
    """Follows one of the teacher's screens, which glances often, and gives its next message."""
    monkeypatch.setattr(streams, "GLANCE_SECONDS", 0.05)
    with ExitStack() as stack:

        def watch(topic):
            response = stream(threaded_site, room.teacher, topic, room.session.pk)
            lines = stack.enter_context(response).iter_lines()
            return lambda: next_message(line for line in islice(lines, 3000) if "heart" not in line)

        yield watch


def test_the_live_view_notices_a_silent_tablet_and_its_return(threaded_site, room, clock, watched):
    tablet = room.play(1)[0]
    shown = watched("room")
    assert "in-need" not in shown()
    clock.passes(seconds=21)
    assert "in-need" in shown()
    with stream(threaded_site, tablet, "table", room.table(room.children[0]).game.pk):
        assert "in-need" not in shown()


@pytest.mark.parametrize("topic", ["room", "projector"])
def test_an_open_screen_ends_a_session_whose_time_is_up(room, clock, watched, topic):
    room.play(2)
    shown = watched(topic)
    assert 'data-stage="playing"' in shown()
    clock.passes(minutes=24)
    assert 'data-stage="ended"' in shown()
    assert room.session.ended_at


@pytest.mark.parametrize("topic", ["room", "projector"])
def test_an_open_screen_follows_a_new_name(room, watched, topic):
    room.play(2)
    shown = watched(topic)
    assert "Pupil 00" in shown()
    room.classroom.children.filter(pk=room.children[0].pk).update(display_name="Ada")
    assert "Ada" in shown()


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


def test_a_miss_that_moves_nothing_reaches_the_teacher_as_one_childs_tile(threaded_site, room):
    tablets = room.play(8)
    game = room.table(room.children[0]).game
    put(game, position("0: king 2 3\n1: 4\n2: 5\n3: 6", questions=1))
    seated = room.seated(room.children[0])
    tablet = tablets[room.children.index(seated[0])]
    send(tablet, game, {"type": "king", "place": 0})
    with stream(threaded_site, room.teacher, "room", room.session.pk) as response:
        lines = response.iter_lines()
        assert "Pupil 07" in next_message(lines)
        answer(tablet, game, 999)
        message = next_message(lines)
    assert "999" in message
    assert set(re.findall(r"Pupil \d+", message)) == {seated[0].display_name}


def test_a_silent_child_with_an_open_stream_is_not_disconnected(threaded_site, room, clock):
    tablet = room.play(2)[0]
    ada, ben = room.children[:2]
    clock.passes(seconds=21)
    with stream(threaded_site, tablet, "table", room.table(ada).game.pk):
        [table], _unseated = tiles_of(room.session)
    needs = {tile.pupil.child_id: tile.need for tile in table.children}
    assert needs == {ada.pk: None, ben.pk: Need.DISCONNECTED}
