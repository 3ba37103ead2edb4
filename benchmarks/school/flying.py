"""Simulated children in a class flight, who send what the page would."""

import asyncio
import json
import time
from random import Random
from uuid import UUID

from benchmarks.school.playing import Person, Tally, timetable

ANSWER_SECONDS = 3
BATCH = 8
MISSED = 0.2


class Flyer(Person):
    def __init__(self, port: int, session: str, tally: Tally, child_id: UUID, home: str) -> None:
        super().__init__(port, session, tally)
        self.child_id, self.home = child_id, home
        self.follow(f"/live/pupils/{home.split('/')[2]}")

    async def take_off(self) -> None:
        from tests.games.flight.piloting import Page

        # A plain form, as the waiting page's button sends.
        reply = await self.browser.ask(self.home, {"again": self.child_id}, htmx=False)
        self.page = Page((await self.ask(reply.location)).body)

    async def get_under_way(self, chance: Random) -> None:
        """So that children land and take off again all through a run, and not in one moment."""
        for _ in range(chance.randrange(self.page.snapshot["legs"][-1]["ends"] // BATCH)):
            await self._send([self.page.right(each) for each in self.page.upcoming(BATCH)])

    async def _send(self, batch: list[dict]) -> None:
        reply = await self.ask(self.page.url, self.page.form(batch))
        self.tally.answers += [each["id"] for each in batch]
        self.page.hold(json.loads(reply.body))

    async def keep_flying(self, chance: Random, stop: asyncio.Event) -> None:
        """One answer falls due every three seconds, however slow the server is."""
        unsent = []
        async for due in timetable(ANSWER_SECONDS * BATCH, chance):
            if stop.is_set():
                return
            for number in self.page.upcoming(BATCH) if len(unsent) < BATCH else ():
                is_new = all(each["item"] != number for each in unsent)
                is_question = "answer" in self.page.items[abs(number)]
                missed = is_question and chance.random() < MISSED
                if is_new and len(unsent) < BATCH:
                    unsent += self.page.missed(number) if missed else [self.page.right(number)]
            batch, unsent = unsent[:BATCH], unsent[BATCH:]
            await self._send(batch)
            self.tally.replies.append(time.perf_counter() - due)
            if self.page.snapshot["ending"]:
                unsent = []
                await self.ask(self.home)
                await self.take_off()
