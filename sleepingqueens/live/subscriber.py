"""One open stream, and the messages waiting to go down it."""

import asyncio
import hashlib
import secrets
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, NamedTuple

from sleepingqueens.languages.readers import Reader

QUEUE_LIMIT = 16

# How to draw each part of a view that has changed, for an audience.
Parts = dict[Hashable, Callable[[Any], str]]

_held: ContextVar[list[Callable[[], None]] | None] = ContextVar("held", default=None)


class Channel(NamedTuple):
    topic: str
    key: str


def encode(html: str) -> bytes:
    """One event. Each line is prefixed, so no text can end the event or start another."""
    lines = html.encode().replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return b"data: %s\n\n" % lines.replace(b"\n", b"\ndata: ")


def digest(session_key: str) -> str:
    return hashlib.sha256(session_key.encode()).hexdigest()


@contextmanager
def held_back(jobs: list[Callable[[], None]]) -> Iterator[None]:
    """Collects this thread's messages, for the caller to run on the event loop all together."""
    token = _held.set(jobs)
    try:
        yield
    finally:
        _held.reset(token)


class Subscriber:
    """Lives on the event loop. Any thread may `deliver`, `gather`, `catch_up` and `close`."""

    def __init__(self, channel: Channel, session_key: str | None, browser_language: str) -> None:
        self.channel = channel
        self.session_key = session_key
        self.session = digest(session_key or "")
        self.id = secrets.token_hex(8)
        # It becomes the visitor's own once they are authorised.
        self.reader = Reader(browser_language, browser_language)
        # None until authorised.
        self.audience: Hashable | None = None
        # The adult or the children whose stream it is, known once authorised.
        self.accounts: tuple[Hashable, ...] = ()
        self.queue: deque[bytes] = deque()
        self.parts: Parts = {}
        # True when messages were missed, and only the current view will do.
        self.behind = True
        self.closed = False
        self._loop = asyncio.get_running_loop()
        self._stirred = asyncio.Event()

    def deliver(self, event: bytes) -> None:
        self._on_loop(lambda: self._enqueue(event))

    def gather(self, parts: Parts) -> None:
        self._on_loop(lambda: self._gather(parts))

    def catch_up(self) -> None:
        self._on_loop(self._fall_behind)

    def close(self) -> None:
        self.closed = True
        self._on_loop(self._stirred.set)

    async def wait(self, seconds: float) -> None:
        """Returns when there is something to do, or the time is up."""
        if not (self.queue or self.parts or self.behind or self.closed):
            await self._until_stirred(seconds)

    async def rest(self, seconds: float) -> None:
        """Returns when the time is up, or the stream is closed."""
        end = self._loop.time() + seconds
        while not self.closed and (left := end - self._loop.time()) > 0:
            await self._until_stirred(left)

    async def _until_stirred(self, seconds: float) -> None:
        self._stirred.clear()
        timer = self._loop.call_later(seconds, self._stirred.set)
        try:
            await self._stirred.wait()
        finally:
            timer.cancel()

    def _gather(self, parts: Parts) -> None:
        if self.behind:
            return
        if not self.parts:
            self._stirred.set()
        # The latest go last, since one part may hold another.
        self.parts = {name: draw for name, draw in self.parts.items() if name not in parts} | parts

    def _enqueue(self, event: bytes) -> None:
        if len(self.queue) >= QUEUE_LIMIT:
            self._fall_behind()
        if not self.behind:
            self.queue.append(event)
        self._stirred.set()

    def _fall_behind(self) -> None:
        self.queue.clear()
        self.parts.clear()
        self.behind = True
        self._stirred.set()

    def _on_loop(self, callback: Callable[[], None]) -> None:
        if (held := _held.get()) is not None:
            held.append(callback)
            return
        with suppress(RuntimeError):  # The loop has stopped, and the stream with it.
            self._loop.call_soon_threadsafe(callback)
