"""Hands that tap twice, and a network that is slow or loses replies."""

import os
import socket
import threading
import time
from contextlib import suppress
from itertools import cycle

from playwright.sync_api import expect

from tests.serving import wait_until

# Milliseconds between the two taps, and of latency.
DOUBLE_TAPS = [(700, 0), (200, 400), (700, 400), (200, 0), (450, 0)]
# By default a test's taps take these in turn. With EVERY_MISHAP=1, every control meets them all.
EVERY = {f"twice-{gap}-{latency}": [(gap, latency)] for gap, latency in DOUBLE_TAPS}
MISHAPS = (EVERY if os.environ.get("EVERY_MISHAP") else {"twice": DOUBLE_TAPS}) | {"lost": None}

WATCH_SECOND_TAPS = """addEventListener("click", (event) => {
  if (event.detail === 1) sessionStorage.firstTap = Date.now();
  if (event.detail !== 2) return;
  if (Date.now() - sessionStorage.firstTap > 780) {
    // A busy machine has held it up until it is no double tap.
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.target.closest("a, button, label, summary")) {
    sessionStorage.strayTap = event.target.closest("a, button, label, summary").outerHTML;
  }
}, true)"""


class Network:
    """Stands between a browser and the test server, on loopback."""

    def __init__(self, server):
        self.server = server
        self.latency = 0
        self.loses_replies = False
        self.door = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.door.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        _hang_up(self.door)

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _address = self.door.accept()
                site = socket.create_connection(("127.0.0.1", self.server.port))
                doomed = threading.Event()
                for ends in (browser, site, doomed, True), (site, browser, doomed, False):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, doomed, is_request):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if is_request and self.loses_replies and data.startswith(b"POST "):
                    doomed.set()
                elif not is_request and doomed.is_set():
                    break
                elif data.startswith(b"HTTP/1.1 "):
                    time.sleep(self.latency / 1000)
                sink.sendall(data)
        _hang_up(source, sink)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()


class DoubleTapper:
    def __init__(self, page, network, taps):
        self.page, self.network, self.taps = page, network, cycle(taps)
        page.add_init_script(WATCH_SECOND_TAPS)

    def tap(self, control, sends=True):
        gap, self.network.latency = next(self.taps)
        self.page.wait_for_load_state()
        expect(control).to_be_enabled()
        control.hover()
        box, mouse = control.bounding_box(), self.page.mouse
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        began = time.monotonic()
        mouse.click(x, y)
        time.sleep(max(0, began + gap / 1000 - time.monotonic()))
        mouse.move(x + 9, y - 7)
        mouse.down(click_count=2)
        mouse.up(click_count=2)
        self.network.latency = 0

    def check(self):
        assert self.page.evaluate("sessionStorage.strayTap") is None


class UnluckyTapper:
    """The server acts, and its reply is lost. At the browser's error page, they reload."""

    def __init__(self, page, network):
        self.page, self.network = page, network

    def tap(self, control, sends=True):
        self.page.wait_for_load_state()
        if not sends:
            control.click()
        elif self.lose_reply(control):
            self.page.reload()

    def lose_reply(self, control):
        """Whether that led to the error page. A page that follows a stream may move on instead."""
        page, before = self.page, self.page.url
        expect(control).to_be_enabled()
        expect(page.locator("[data-sending]")).to_have_count(0)
        self.network.loses_replies = True
        with page.expect_event("requestfailed", lambda sent: sent.method == "POST") as failed:
            control.click(no_wait_after=True)
        self.network.loses_replies = False
        if failed.value.is_navigation_request():
            wait_until(lambda: page.wait_for_timeout(20) or page.url != before)
            page.wait_for_load_state()
        return page.url.startswith("chrome-error:")

    def check(self):
        assert "come through" not in self.page.locator("body").inner_text()
