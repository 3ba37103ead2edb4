import threading

from django.utils.translation import get_language

from sleepingqueens.live import hub, streams, topics
from sleepingqueens.live.subscriber import QUEUE_LIMIT
from tests.cast import adult_client


def test_each_audience_and_language_is_rendered_once(follow, parent, teacher, settings):
    settings.LANGUAGES = [("en", "English"), ("de", "German")]
    people = [(parent, "en"), (parent, "en"), (parent, "de"), (teacher, "en")]
    streams = [
        follow("staff", adult_client(adult), {"Accept-Language": language})
        for adult, language in people
    ]
    expected = [f"{adult.pk} in {language}" for adult, language in people]
    assert [each.message() for each in streams] == [f"first for {each}" for each in expected]
    rendered = []

    def render(audience):
        rendered.append(f"{audience} in {get_language()}")
        return rendered[-1]

    hub.publish("board", "staff", render)

    assert [each.message() for each in streams] == expected
    assert sorted(rendered) == sorted(set(expected))


def test_without_a_renderer_the_current_view_is_sent(follow, board):
    stream = follow()
    stream.message()
    board.text = "second"
    hub.publish("board", "open")
    assert stream.message() == "second for 0 in en"


def test_parts_that_change_while_a_view_is_drawn_follow_it_once_each(follow, board):
    stalled, resume, drawn = threading.Event(), threading.Event(), []

    def slow_current(key, audience):
        stalled.set()
        resume.wait(20)
        return "whole"

    def part(text):
        return lambda audience: drawn.append(text) or text

    topics.register("board", topics.Topic(board.authorise, slow_current, rest_seconds=0.05))
    stream = follow()
    assert stalled.wait(20)
    for name, text in ("a", "a1 "), ("b", "b1 "), ("a", "a2"):
        hub.publish_soon("board", "open", {name: part(text)})
    resume.set()

    assert (stream.message(), stream.message()) == ("whole", "b1 a2")
    assert drawn == ["b1 ", "a2"]


def test_many_changes_of_the_whole_view_draw_it_once(follow, board):
    stalled, resume = threading.Event(), threading.Event()

    def slow_current(key, audience):
        text = board.text
        stalled.set()
        resume.wait(20)
        return text

    topics.register("board", topics.Topic(board.authorise, slow_current))
    stream = follow()
    assert stalled.wait(20)
    for number in range(300):
        board.text = str(number)
        hub.publish_soon("board", "open")
        hub.publish_soon("board", "open", {"part": lambda audience: "held in the whole"})
    resume.set()

    assert (stream.message(), stream.message()) == ("first", "299")
    hub.publish_soon("board", "open", {"part": lambda audience: "next"})
    assert stream.message() == "next"


def test_a_resting_stream_still_closes_at_once(follow, board):
    topics.register("board", topics.Topic(board.authorise, board.current, rest_seconds=3600))
    stream = follow()
    stream.message()
    hub.close_channel("board", "open")
    assert stream.message() is None


def test_a_glance_sends_the_view_only_when_it_sees_a_change(follow, board, monkeypatch):
    monkeypatch.setattr(streams, "GLANCE_SECONDS", 0.01)
    topic = topics.Topic(board.authorise, board.current, glance=lambda key: board.text)
    topics.register("board", topic)
    stream = follow()
    assert stream.message() == "first for 0 in en"
    assert [stream.event()[0] for _ in range(3)] == ["event: heartbeat"] * 3
    board.text = "second"
    assert stream.message() == "second for 0 in en"


def test_nothing_is_rendered_for_nobody():
    rendered = []
    hub.publish("board", "open", rendered.append)
    assert rendered == []


def test_text_cannot_start_an_event_of_its_own(follow):
    stream = follow()
    stream.message()
    hub.publish("board", "open", lambda audience: "8 − 3\r\revent: other\r\n\n end")
    assert stream.message() == "8 − 3\n\nevent: other\n\n end"


def test_a_failed_rendering_ends_the_stream_and_spares_the_caller(follow, caplog):
    stream = follow()
    stream.message()
    hub.publish("board", "open", lambda audience: 1 / 0)
    assert stream.message() is None
    assert "ZeroDivisionError" in caplog.text


def test_a_follower_who_falls_behind_gets_the_current_view_instead(follow, board):
    stalled, resume = threading.Event(), threading.Event()

    def slow_current(key, audience):
        text = board.text
        stalled.set()
        resume.wait(20)
        return text

    topics.register("board", topics.Topic(board.authorise, slow_current))
    stream = follow()
    assert stalled.wait(20)
    for _ in range(QUEUE_LIMIT + 5):
        hub.publish("board", "open", lambda audience: "missed")
    board.text = "latest"
    resume.set()

    assert (stream.message(), stream.message()) == ("first", "latest")
    hub.publish("board", "open", lambda audience: "next")
    assert stream.message() == "next"
