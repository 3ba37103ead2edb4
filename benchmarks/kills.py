"""Kills the server again and again under load, then looks for every acknowledged move and answer.

Run: python -m benchmarks.kills [--kills 50] [--postgres]
"""

import argparse
import asyncio
import subprocess
import sys
from random import Random

from benchmarks.school.playing import Tally
from benchmarks.school.running import in_class, school

PLAYERS = 30
TURN_SECONDS = 0.15


async def play_through_kills(server, lessons, kills: int) -> tuple[Tally, int]:
    """Also counts the pages that did not come back to their table's latest move by themselves."""
    tally, chance = Tally(), Random(0)
    async with in_class(
        server.port, lessons, tally, seconds=TURN_SECONDS, waiting_questions=False
    ) as tables:
        for _ in range(kills):
            await asyncio.sleep(0.5 + chance.random() / 2)
            server.process.kill()
            server.process.wait()
            await asyncio.to_thread(server.start)
        await asyncio.sleep(2)
    await asyncio.sleep(2)
    behind = 0
    for child in (child for table in tables for child in table):
        stream_reached = max((version for version, _ in child.arrivals), default=-1)
        behind += stream_reached < child.see((await child.ask(child.address)).body.encode())
    return tally, behind


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    with school(PLAYERS, postgres=options.postgres) as (server, lessons):
        tally, behind = asyncio.run(play_through_kills(server, lessons, options.kills))
        from games.models import Move
        from lessons.models import Attempt

        faults = behind + ("Traceback" in server.log)
        for model, sent in (Move, tally.moves), (Attempt, tally.answers):
            stored = [
                each.hex for each in model.objects.values_list("submission", flat=True) if each
            ]
            once = sum(stored.count(submission) == 1 for submission in sent)
            faults += once != len(sent) or not sent
            print(f"{model.__name__}s acknowledged: {len(sent)}, stored exactly once: {once}")
        print(f"Pages left behind: {behind}", flush=True)
        faults += subprocess.call([*server.command, "verify"], env=server.environment)
        if faults:
            print(server.log[-3000:], file=sys.stderr)
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
