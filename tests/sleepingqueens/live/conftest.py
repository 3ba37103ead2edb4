import math
from contextlib import ExitStack

import httpx
import pytest


class Stream:
    def __init__(self, response):
        self.response = response
        self.lines = response.iter_lines()

    def event(self):
        """The lines of the next event; none once the stream has ended."""
        return list(iter(lambda: next(self.lines, ""), ""))

    def message(self, give_up_after=math.inf):
        """The next message, or None once the stream has ended. Fails after so many heartbeats."""
        heartbeats = 0
        while (lines := self.event())[:1] == ["event: heartbeat"]:
            heartbeats += 1
            assert heartbeats < give_up_after, "nothing was sent"
        return "\n".join(line.removeprefix("data: ") for line in lines) if lines else None


@pytest.fixture
def follow(board, threaded_site):
    with ExitStack() as stack:
        http = stack.enter_context(httpx.Client(base_url=threaded_site, trust_env=False))

        def follow(key="open", client=None, headers=None, method="GET"):
            cookie = {"Cookie": f"sessionid={client.session.session_key}"} if client else {}
            request = http.stream(method, f"/live/board/{key}", headers=cookie | (headers or {}))
            return Stream(stack.enter_context(request))

        yield follow
