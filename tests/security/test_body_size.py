import socket
from contextlib import ExitStack

import httpx
import pytest

from sleepingqueens import asgi
from sleepingqueens.server import bodies
from tests.cast import adult_client

TOKEN = "a" * 32
FORM = {"Content-Type": "application/x-www-form-urlencoded", "X-CSRFToken": TOKEN}
LIMIT = 2560 * 1024


@pytest.fixture
def http(threaded_site):
    cookies = {"csrftoken": TOKEN}
    with httpx.Client(
        base_url=threaded_site, headers=FORM, cookies=cookies, trust_env=False, timeout=30
    ) as client:
        yield client


def unfinished_post(url):
    sender = socket.create_connection(("127.0.0.1", httpx.URL(url).port), timeout=30)
    head = f"POST /play-now/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken={TOKEN}\r\n"
    head += "".join(f"{name}: {value}\r\n" for name, value in FORM.items())
    sender.sendall(f"{head}Content-Length: 99\r\n\r\nbots=1".encode())
    return sender


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_is_read_up_to_the_limit_and_refused_past_it(http, chunked):
    def post(size):
        body = b"&code=KMT".rjust(size, b"x")
        return http.post("/join/", content=iter([body[:9], body[9:]]) if chunked else body)

    assert 'value="KMT"' in post(LIMIT).text
    refused = post(LIMIT + 1)
    assert (refused.status_code, "too much to send" in refused.text) == (413, True)


def test_a_chunked_class_list_that_is_too_big_gets_its_own_reason(http, teacher):
    http.cookies["sessionid"] = adult_client(teacher).session.session_key
    refused = http.post("/classes/new/", content=iter([b"names=", b"x" * 3 * LIMIT]))
    assert (refused.status_code, "over 2 MB" in refused.text) == (413, True)


def test_senders_that_stall_keep_nobody_waiting(http, threaded_site):
    with ExitStack() as senders:
        for _ in range(asgi.PAGE_THREADS + 1):
            senders.enter_context(unfinished_post(threaded_site))
        assert http.post("/play-now/").status_code == 302


def test_a_sender_that_stalls_is_cut_off(threaded_site, monkeypatch):
    monkeypatch.setattr(bodies, "SECONDS_TO_SEND", 0.05)
    with unfinished_post(threaded_site) as sender:
        assert sender.recv(100).startswith(b"HTTP/1.1 408")
