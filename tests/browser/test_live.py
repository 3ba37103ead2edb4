"""live.js against real streams. The health check stands in for a page to poll."""

import pytest
from playwright.sync_api import expect

from sleepingqueens.live import hub
from tests.serving import wait_until

FOLLOW = """async (poll) => {
  const { follow } = await import("/static/js/live.js");
  const body = document.body;
  window.following = follow({
    stream: "/live/board/open",
    poll,
    onMessage: (html) => { body.textContent = html; },
    onStatus: (reachable) => { body.dataset.reachable = reachable; },
    onGone: () => { body.textContent = "gone"; },
  });
}"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def follow(board, threaded_site, page):
    def follow(poll="/healthz"):
        page.goto(f"{threaded_site}/healthz")
        page.evaluate(FOLLOW, poll)
        expect(page.locator("body")).to_contain_text("first")
        return page.locator("body")

    return follow


def test_updates_arrive_until_the_page_stops_following(follow, board, page):
    body = follow()
    hub.publish("board", "open", lambda audience: "8 − 3\n= 5")
    expect(body).to_have_text("8 − 3 = 5")
    page.evaluate("following.stop()")
    wait_until(lambda: not board.followers())


def test_a_hidden_tab_lets_go_and_catches_up_when_shown(follow, board, page):
    body = follow()
    page.evaluate(SET_HIDDEN, True)
    wait_until(lambda: not board.followers())
    board.text = "second"
    page.evaluate(SET_HIDDEN, False)
    expect(body).to_contain_text("second")


def test_it_polls_while_the_stream_fails_and_then_goes_back(follow, board, page):
    body = follow()
    board.open = False
    with page.expect_request("**/healthz") as poll:
        hub.close_channel("board", "open")
    assert poll.value.headers["hx-request"] == "true"
    expect(body).to_have_text("ok")
    board.open = True
    expect(body).to_contain_text("first")


def test_a_silent_connection_is_replaced(follow, board, page):
    page.clock.install()
    body = follow()
    board.text = "second"
    page.clock.fast_forward(26_000)
    expect(body).to_contain_text("second")


def test_going_offline_is_reported_and_coming_back_catches_up(follow, board, page):
    body = follow()
    page.context.set_offline(True)
    expect(body).to_have_attribute("data-reachable", "false")
    board.text = "second"
    page.context.set_offline(False)
    expect(body).to_contain_text("second")
    expect(body).to_have_attribute("data-reachable", "true")


@pytest.mark.parametrize("poll", ["/no-such-page/", "/link"], ids=["404", "redirect"])
def test_a_view_that_is_no_longer_ours_is_reported_gone(follow, board, poll):
    body = follow(poll)
    board.open = False
    hub.close_channel("board", "open")
    expect(body).to_have_text("gone")
