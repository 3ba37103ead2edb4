"""Killing the server while a class plays, then looking for every acknowledged move and answer."""

import asyncio
from collections import Counter
from collections.abc import Callable
from random import Random

from benchmarks.crashes.commands import PATIENCE_SECONDS
from benchmarks.crashes.site import Site
from benchmarks.school.building import Lesson
from benchmarks.school.playing import Child, Tally
from benchmarks.school.running import in_class
from games.models import Move
from lessons.models import Attempt

TURN_SECONDS = 0.15
MOST_MOVES_BETWEEN_KILLS = 8
# About as long as a move takes, so that kills fall in every part of one.
MOVE_SECONDS = 0.02

Report = Callable[..., None]


def play(site: Site, lessons: list[Lesson], kills: int, chance: Random, report: Report) -> int:
    """Returns the number of faults."""
    tally, behind, logs = asyncio.run(_play_through_kills(site, lessons, kills, chance, report))
    faults = behind
    for log in logs:
        if "Traceback" in log:
            faults += 1
            print(log[-3000:])
    for model, sent in (Move, tally.moves), (Attempt, tally.answers):
        submissions = model.objects.values_list("submission", flat=True)
        stored = Counter(each.hex for each in submissions if each)
        once = sum(stored[submission] == 1 for submission in sent)
        faults += once != len(sent) or not sent
        print(f"{model.__name__}s acknowledged: {len(sent)}, stored exactly once: {once}")
    print(f"Pages left behind: {behind}", flush=True)
    return faults


async def _play_through_kills(
    site: Site, lessons: list[Lesson], kills: int, chance: Random, report: Report
) -> tuple[Tally, int, list[str]]:
    """Also counts the pages that did not come back to their table's latest move by themselves."""
    tally, logs, server = Tally(), [], site.command("serve", "--port", 0)
    try:
        port = server.port()
        async with in_class(
            port, lessons, tally, seconds=TURN_SECONDS, waiting_questions=False
        ) as tables:
            children = [child for table in tables for child in table]

            def in_flight() -> bool:
                return any(child.browser.busy.locked() for child in children)

            while kills:
                wanted = len(tally.moves) + chance.randint(1, MOST_MOVES_BETWEEN_KILLS)
                await _until(lambda wanted=wanted: len(tally.moves) >= wanted and in_flight())
                await asyncio.sleep(chance.random() * MOVE_SECONDS)
                inside = in_flight()
                server.kill()
                logs.append(server.log)
                server = site.command("serve", "--port", port)
                await asyncio.to_thread(server.port)
                kills -= inside
                report("play", inside, "started again")
            wanted = len(tally.moves) + MOST_MOVES_BETWEEN_KILLS
            await _until(lambda: len(tally.moves) >= wanted and len(tally.answers) > 0)
        behind = sum([not await _catches_up(child) for child in children])
        return tally, behind, [*logs, server.log]
    finally:
        server.kill()


async def _catches_up(child: Child) -> bool:
    latest = child.see((await child.ask(child.address)).body.encode())
    try:
        await _until(lambda: any(version >= latest for version, _ in child.arrivals), seconds=10)
    except TimeoutError:
        return False
    return True


async def _until(condition: Callable[[], bool], seconds: float = PATIENCE_SECONDS) -> None:
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.003)
