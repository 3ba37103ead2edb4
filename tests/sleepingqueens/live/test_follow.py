import pytest

from sleepingqueens.live import hub, streams
from tests.cast import adult_client
from tests.serving import wait_until


def test_every_connection_starts_with_the_current_view(follow, board):
    assert follow().message() == "first for 0 in en"
    board.text = "second"
    stream = follow()
    assert stream.message() == "second for 0 in en"
    assert stream.response.headers["cache-control"] == "no-store"


@pytest.mark.parametrize("key", ["staff", "unknown", "a%00b", "x" * 200, "open/more"])
def test_outsiders_and_unknown_keys_get_404(follow, key):
    assert follow(key).response.status_code == 404


def test_a_made_up_session_is_an_outsider(follow):
    assert follow("staff", headers={"Cookie": "sessionid=madeup123"}).response.status_code == 404


def test_a_host_that_is_not_allowed_is_refused(follow):
    assert follow(headers={"Host": "elsewhere.example"}).response.status_code == 400


def test_only_get_is_answered(follow):
    assert follow(method="POST").response.status_code == 405


def test_a_quiet_stream_carries_heartbeats(follow, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.01)
    stream = follow()
    stream.message()
    assert stream.event() == ["event: heartbeat", "data:"]


def test_a_browser_that_leaves_is_forgotten(follow, board):
    stream = follow()
    stream.message()
    assert len(board.followers()) == 1
    stream.response.close()
    wait_until(lambda: not board.followers(), seconds=8)


def test_closing_a_session_ends_its_streams_and_no_others(follow, parent, teacher):
    client = adult_client(parent)
    leaving, staying = follow("staff", client), follow("staff", adult_client(teacher))
    leaving.message(), staying.message()

    hub.close_session(client.session.session_key)
    hub.publish("board", "staff", lambda audience: "later")

    assert (leaving.message(), staying.message()) == (None, "later")


def test_closing_a_channel_ends_its_streams_and_no_others(follow, parent):
    closed, other = follow(), follow("staff", adult_client(parent))
    closed.message(), other.message()

    hub.close_channel("board", "open")
    hub.publish("board", "staff", lambda audience: "later")

    assert (closed.message(), other.message()) == (None, "later")


@pytest.mark.parametrize("change", [{"is_active": False}, {"password": "another hash"}])
def test_a_changed_account_loses_its_stream(follow, parent, monkeypatch, change):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.02)
    monkeypatch.setattr(streams, "RECHECK_SECONDS", 0.01)
    client = adult_client(parent)
    stream = follow("staff", client)
    assert stream.message() == f"first for {parent.pk} in en"

    type(parent).objects.filter(pk=parent.pk).update(**change)

    wait_until(lambda: not stream.event(), seconds=20)
    assert follow("staff", client).response.status_code == 404


def test_stopping_the_server_ends_open_streams_cleanly(follow, threaded_server):
    stream = follow()
    stream.message()
    threaded_server.should_exit = True
    assert stream.message() is None
