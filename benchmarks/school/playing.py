"""Simulated children and teachers, using the site over HTTP with their streams open."""

import asyncio
import re
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from benchmarks.school import choosing
from benchmarks.school.wire import BROKEN, Browser, Reply

_NUMBERS = re.compile(rb'data-version="(\d+)" data-revision="(\d+)"')
RETRY_SECONDS = 0.2
WAITING_SECONDS = 6
# As often as the teacher's own page asks.
TEACHER_SECONDS = 8


@dataclass
class Tally:
    requests: int = 0
    errors: list[str] = field(default_factory=list)
    # Each move's sending time and version, with what one other seat has seen of that game.
    expected: list[tuple[float, int, list[tuple[int, float]]]] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)

    def delays(self) -> list[float | None]:
        """Seconds from each move to each other seat; None where it never arrived."""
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

    async def keep_watching(self, page: str, chance: Random) -> None:
        await asyncio.sleep(chance.random() * TEACHER_SECONDS)
        while True:
            await self.ask(page, fragment=True)
            await asyncio.sleep(TEACHER_SECONDS)


class Child(Person):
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

    async def keep_practising(self, chance: Random) -> None:
        await asyncio.sleep(chance.random() * WAITING_SECONDS)
        while True:
            due = time.perf_counter() + WAITING_SECONDS
            frame = self.frame
            if frame and not choosing.must_act(frame):
                if answer := choosing.answer(frame, chance):
                    await self.post("answer", answer)
                elif 'id="practise"' in frame:
                    await self.post("practise", {})
            await asyncio.sleep(due - time.perf_counter())


async def keep_playing(children: list[Child], lobby: str, seconds: float, chance: Random) -> None:
    """One request every `seconds`, from whichever child the table is waiting for."""
    await asyncio.sleep(chance.random() * seconds)
    while True:
        sent = time.perf_counter()
        frames = [child.frame for child in children]
        if all("celebration" in frame for frame in frames):
            for child in children:
                address = (await child.ask(lobby)).location
                await child.ask(address)
                child.sit_at(address)
        newest = max(child.version for child in children)
        for child, frame in zip(children, frames, strict=True):
            if frame and child.version == newest >= 0 and choosing.must_act(frame):
                await _act(child, frame, [each for each in children if each is not child], chance)
                break
        await asyncio.sleep(sent + seconds - time.perf_counter())


async def _act(child: Child, frame: str, others: list[Child], chance: Random) -> None:
    answer = choosing.answer(frame, chance)
    form = answer or choosing.move(frame, chance)
    form["submission"] = submission = uuid.uuid4().hex
    sent = time.perf_counter()
    if version := await child.post("answer" if answer else "move", form):
        child.tally.moves.append(submission)
        child.tally.expected += [(sent, version, other.arrivals) for other in others]
