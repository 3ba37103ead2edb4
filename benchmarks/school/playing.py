"""Simulated children and teachers, using the site over HTTP with their streams open."""

import asyncio
import math
import re
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random

from benchmarks.school import choosing
from benchmarks.school.wire import BROKEN, Browser, Reply

_NUMBERS = re.compile(rb'data-version="(\d+)" data-revision="(\d+)"')
RETRY_SECONDS = 0.2
WAITING_SECONDS = 6
# A page reports the taps of a child whose turn it is, at most this often.
HERE_SECONDS = 5
LOOK_AGAIN_SECONDS = 0.005


async def timetable(seconds: float, chance: Random) -> AsyncIterator[float]:
    """The times at which something is due. None is skipped or moved when the server is slow."""
    first = time.perf_counter() + chance.random() * seconds
    for number in count():
        due = first + number * seconds
        await asyncio.sleep(due - time.perf_counter())
        yield due


@dataclass
class Tally:
    requests: int = 0
    # Those of the requests that only reported a tap.
    taps: int = 0
    errors: list[str] = field(default_factory=list)
    # Seconds from when each move or answer was due to its reply.
    replies: list[float] = field(default_factory=list)
    # Each move's due time and version, with what one other seat has seen of that game.
    expected: list[tuple[float, int, list[tuple[int, float]]]] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)

    def start_counting(self) -> None:
        self.requests, self.taps, self.replies, self.expected = 0, 0, [], []

    def delays(self) -> list[float | None]:
        """Seconds from when each move was due to each other seat; None where it never arrived."""
        return [
            next((at - sent for seen, at in arrivals if seen >= version), None)
            for sent, version, arrivals in self.expected
        ]


class Person:
    def __init__(self, port: int, session: str, tally: Tally) -> None:
        self.browser, self.tally = Browser(port, session), tally
        self.stream: asyncio.Task[None] | None = None

    async def ask(self, path: str, form: dict | None = None, *, fragment: bool = False) -> Reply:
        """Tries until the server answers, as a child would tap again."""
        while True:
            try:
                reply = await self.browser.ask(path, form, fragment=fragment)
                if reply.status < 400:
                    self.tally.requests += 1
                    return reply
                self.tally.errors.append(f"status {reply.status}")
            except BROKEN as error:
                self.tally.errors.append(type(error).__name__)
            await asyncio.sleep(RETRY_SECONDS)

    def follow(self, path: str) -> None:
        async def listen() -> None:
            while True:
                with suppress(*BROKEN):
                    async for message in self.browser.follow(path):
                        self.hear(message)
                self.tally.errors.append("a stream ended")
                await asyncio.sleep(RETRY_SECONDS)

        if self.stream:
            self.stream.cancel()
        self.stream = asyncio.create_task(listen())

    def hear(self, message: bytes) -> None:
        pass


class Child(Person):
    tapped_at = -math.inf

    def sit_at(self, address: str) -> None:
        self.address, self.message, self.version, self.revision = address, b"", -1, -1
        self.arrivals: list[tuple[int, float]] = []
        self.follow(f"/live/table/{address.split('/')[2]}")

    @property
    def frame(self) -> str:
        return self.message.decode().replace("\ndata: ", "\n")

    def hear(self, message: bytes) -> None:
        self.arrivals.append((self.see(message), time.perf_counter()))

    def see(self, message: bytes) -> int:
        version, revision = map(int, _NUMBERS.search(message).groups())
        if revision > self.revision:
            self.message, self.version, self.revision = message, version, revision
        return version

    async def post(self, action: str, form: dict[str, object]) -> int | None:
        """The new version, if this made a move."""
        before, address = self.version, self.address
        form = {"version": before, "submission": uuid.uuid4().hex, **form}
        reply = await self.ask(f"{address}{action}/", form)
        if address != self.address:
            return None
        version = self.see(reply.body.encode())
        if "data-refused" in reply.body:
            return None
        if action == "answer":
            self.tally.answers.append(str(form["submission"]))
        return version if version > before else None

    async def tap(self) -> None:
        if time.perf_counter() - self.tapped_at >= HERE_SECONDS:
            self.tapped_at = time.perf_counter()
            form = {"version": self.version, "submission": uuid.uuid4().hex}
            await self.ask(f"{self.address}here/", form)
            self.tally.taps += 1

    async def keep_practising(self, chance: Random) -> None:
        async for due in timetable(WAITING_SECONDS, chance):
            frame = self.frame
            if frame and not choosing.must_act(frame):
                if answer := choosing.answer(frame, chance):
                    await self.post("answer", answer)
                    self.tally.replies.append(time.perf_counter() - due)
                elif 'id="practise"' in frame:
                    await self.post("practise", {})


async def keep_playing(children: list[Child], lobby: str, seconds: float, chance: Random) -> None:
    """A move or an answer is due every `seconds`, from whichever child the table is waiting for.

    A table that falls behind catches up as fast as it can, and its lateness counts as delay.
    """
    async for due in timetable(seconds, chance):
        if child := await _next_to_act(children):
            await _act(child, due, [each for each in children if each is not child], chance)
        else:
            await _go_on(children, lobby)
        # The next child touches a card well before playing it.
        tap_at = due + seconds / 2
        await asyncio.sleep(tap_at - time.perf_counter())
        if child := await _next_to_act(children, until=tap_at):
            await child.tap()


def _game_is_over(children: list[Child]) -> bool:
    return all(b"celebration" in child.message for child in children)


async def _next_to_act(children: list[Child], until: float = math.inf) -> Child | None:
    """Waits for the last move to reach them."""
    while not _game_is_over(children):
        newest = max(child.version for child in children)
        for child in children:
            if child.version == newest >= 0 and choosing.must_act(child.frame):
                return child
        if time.perf_counter() >= until:
            break
        await asyncio.sleep(LOOK_AGAIN_SECONDS)
    return None


async def _go_on(children: list[Child], lobby: str) -> None:
    if _game_is_over(children):
        for child in children:
            address = (await child.ask(lobby)).location
            await child.ask(address)
            child.sit_at(address)


async def _act(child: Child, due: float, others: list[Child], chance: Random) -> None:
    answer = choosing.answer(child.frame, chance)
    form = answer or choosing.move(child.frame, chance)
    form["submission"] = submission = uuid.uuid4().hex
    version = await child.post("answer" if answer else "move", form)
    child.tally.replies.append(time.perf_counter() - due)
    if version:
        child.tally.moves.append(submission)
        child.tally.expected += [(due, version, other.arrivals) for other in others]
