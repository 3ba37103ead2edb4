"""The system's own Firefox, driven by WebDriver BiDi. Playwright needs a build of its own."""

import json
import re
import socket
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.browser.spots import SPOT
from tests.serving import wait_until

_LISTENING = re.compile(r"BiDi listening on (ws://\S+)")
# Or a card that flies in would have left its spot before the click came.
_STILL = {"ui.prefersReducedMotion": 1}


class Tab:
    def __init__(self, connection):
        self.connection = connection
        self.numbers = count(1)
        self.script_errors = []
        self.command("session.new", capabilities={})
        self.command("session.subscribe", events=["log.entryAdded"])
        self.context = self.command("browsingContext.create", type="tab")["context"]

    def command(self, method, **params):
        number = next(self.numbers)
        self.connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self.connection.recv(timeout=60))).get("id") != number:
            if reply["params"]["level"] == "error":
                self.script_errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self.command("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        reply = self.command(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await {call}) ?? null))()",
            target={"context": self.context},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def click(self, selector):
        spot = wait_until(lambda: self.evaluate(SPOT, selector))
        steps = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {
            "type": "pointer",
            "id": "mouse",
            "actions": [{"type": "pointerMove", **spot}, *steps],
        }
        self.command("input.performActions", context=self.context, actions=[mouse])


@contextmanager
def firefox_tab(program, profile):
    log = profile / "output.log"
    with socket.socket() as dead_end, log.open("w") as output:
        dead_end.bind(("127.0.0.1", 0))
        _prefer(profile, _STILL | _loopback_only(dead_end.getsockname()[1]))
        options = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
        with subprocess.Popen([program, *options], stdout=output, stderr=output) as process:
            try:
                address = wait_until(lambda: _LISTENING.search(log.read_text()))[1]
                with connect(f"{address}/session", proxy=None, open_timeout=60) as connection:
                    yield Tab(connection)
            finally:
                process.terminate()


def _loopback_only(port):
    """Everything but loopback goes to a proxy that takes no calls, and no name is looked up."""
    return {
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": port,
        "network.proxy.socks5_remote_dns": True,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }


def _prefer(profile, preferences):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
    (profile / "user.js").write_text("".join(lines))
