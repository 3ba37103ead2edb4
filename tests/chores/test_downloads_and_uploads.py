"""Slow browsers and big files, against the real server."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from urllib.parse import urlsplit

import httpx
import pytest
from django.urls import reverse

from lessons.exports import sheets
from lessons.rosters.forms import ListForm
from sleepingqueens import asgi
from tests.chores.records import ATTEMPTS, give_history
from tests.serving import wait_until

CSRF = "a" * 32


@pytest.fixture
def laptop(threaded_site, room):
    cookies = {"sessionid": room.teacher.session.session_key, "csrftoken": CSRF}
    with httpx.Client(
        base_url=threaded_site,
        cookies=cookies,
        headers={"X-CSRFToken": CSRF},
        trust_env=False,
        verify=False,
        timeout=30,
    ) as client:
        yield client


def export(room, file):
    return reverse("class_export", args=[room.classroom.pk], query={"file": file})


def ask_and_read_nothing(laptop, path):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", urlsplit(str(laptop.base_url)).port))
    cookie = f"sessionid={laptop.cookies['sessionid']}"
    line.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\n\r\n".encode())
    return line


def test_a_download_arrives_whole_and_says_how_long_it_is(laptop, room):
    give_history(room)

    reply = laptop.get(export(room, "attempts.csv"))
    everything = laptop.get(reverse("child_download", args=[room.children[0].pk]))

    assert len(reply.text.splitlines()) == 1 + 4 * ATTEMPTS
    assert int(reply.headers["Content-Length"]) == reply.num_bytes_downloaded
    assert "attempts" in reply.headers["Content-Disposition"]
    assert everything.content.startswith(b"PK")


def test_every_download_goes_to_the_download_threads(room):
    child = room.children[0].pk
    addresses = [
        export(room, "mastery.xlsx"),
        reverse("child_export", args=[child], query={"since": "", "file": "attempts.csv"}),
        reverse("child_download", args=[child], query={}) + "?",
    ]
    assert all(asgi.DOWNLOAD_ADDRESS.match(address.encode()) for address in addresses)
    assert not asgi.DOWNLOAD_ADDRESS.match(reverse("child_export", args=[child]).encode() + b"?")


def test_browsers_that_stop_reading_hold_no_thread(laptop, room, monkeypatch):
    made, stalled = [], asgi.PAGE_THREADS + 1

    def rows():
        # More than the buffers of a connection hold.
        yield from [["=" + "x" * 2000]] * 6000
        made.append(True)

    monkeypatch.setattr(sheets, "attempts", lambda *_: sheets.Sheet("big", ["x"], rows()))
    with ExitStack() as stack:
        for _ in range(stalled):
            stack.enter_context(ask_and_read_nothing(laptop, export(room, "attempts.csv")))

        wait_until(lambda: len(made) == stalled)
        assert laptop.get("/healthz").status_code == 200
        assert "Pupil 00" in laptop.get(export(room, "class-list.csv")).text


@pytest.mark.parametrize("file", ["attempts.csv", "attempts.xlsx"])
def test_an_export_stops_when_its_browser_leaves(laptop, room, monkeypatch, caplog, file):
    begun, stopped, over = threading.Event(), threading.Event(), threading.Event()

    def endless():
        try:
            for number in count():
                begun.set()
                if over.wait(0.001):
                    return
                yield [number]
        finally:
            stopped.set()

    monkeypatch.setattr(sheets, "attempts", lambda *_: sheets.Sheet("big", ["n"], endless()))
    try:
        with ask_and_read_nothing(laptop, export(room, file)):
            assert begun.wait(30)
        assert stopped.wait(30)
    finally:
        over.set()
    assert laptop.get(export(room, "class-list.csv")).status_code == 200
    assert caplog.text == ""


def test_uploads_are_read_one_at_a_time(laptop, room, monkeypatch):
    readers, clean = set(), ListForm.full_clean

    def note_thread(form):
        readers.add(threading.current_thread())
        clean(form)

    monkeypatch.setattr(ListForm, "full_clean", note_thread)
    url = reverse("class_roster", args=[room.classroom.pk])

    def upload(number):
        files = {"file": ("class.csv", f"Name\nNewcomer{'s' * number}\n".encode())}
        return laptop.post(url, data={"school_year": 2}, files=files).text

    with ThreadPoolExecutor(8) as pool:
        pages = list(pool.map(upload, range(8)))

    assert all(f"Newcomer{'s' * number}" in page for number, page in enumerate(pages))
    assert len(readers) == 1
