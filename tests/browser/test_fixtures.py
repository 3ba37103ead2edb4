"""The checks that every browser test leans on can fail."""

import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from threading import Thread

import pytest
from playwright.sync_api import Error

from games.models import Game
from tests.browser.helpers import assert_accessible
from tests.sites.site import session_after


def test_script_errors_and_policy_violations_are_noticed(page, browser_problems):
    page.goto("/no-such-page/")
    page.evaluate("document.body.setAttribute('style', 'color: red')")
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('on purpose') })")
    page.evaluate("0")

    assert any("Content Security Policy" in problem for problem in browser_problems)
    assert any("on purpose" in problem for problem in browser_problems)
    browser_problems.clear()


def test_an_inaccessible_page_is_noticed(page):
    page.set_content("<button></button>")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)


def test_the_server_comes_back_at_the_same_address(page, server):
    server.restart()
    assert page.goto("/healthz").status == 200


class InTwoHalves(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(b"<html lang=en><title>Shop</title><a href=/next>")
        time.sleep(0.5)
        self.wfile.write(b"<b>Party hat</b></a>")


def test_a_page_that_arrives_slowly_is_read_only_once_it_is_whole(page):
    with ThreadingHTTPServer(("127.0.0.1", 0), InTwoHalves) as slow:
        Thread(target=slow.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{slow.server_port}/")
        page.click("a")
        found = page.locator("b").count()
        page.click("a")
        assert_accessible(page)
        slow.shutdown()

    assert found == 1


def test_the_server_and_the_test_deal_by_the_tests_own_seed(server, client):
    for _ in range(2):
        client.post("/play-now/", {"operation": "add"})
        session_after(server, "/play-now/", operation="add")

    dealt = Counter(Game.objects.values_list("seed", flat=True))
    assert list(dealt.values()) == [2, 2]


def test_unseeded_chance_follows_the_seed_file(seed_file):
    def drawn(seed):
        seed_file.write_text(seed, "utf-8")
        return Random().getrandbits(64)

    assert drawn("one") == Random(Random(f"one:{__name__}").getrandbits(64)).getrandbits(64)
    assert drawn("two") != drawn("three")


def test_a_navigation_that_is_cut_short_is_made_again_but_one_that_fails_is_not(page):
    page.goto("/healthz")
    for navigate in lambda: page.goto("/join/"), page.reload:
        page.route("**/join/", lambda route: route.abort("aborted"), times=1)
        assert navigate().ok

    page.route("**/join/", lambda route: route.abort("connectionreset"), times=1)
    with pytest.raises(Error, match="ERR_CONNECTION_RESET"):
        page.reload()
