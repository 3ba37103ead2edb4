"""Kills the site's work with SIGKILL, starts the site again, and looks for anything lost.

Run: python -m benchmarks.kills [--kills 50] [--postgres] [--during all]

Only a kill that falls inside the work counts. One that comes too late is checked all the same.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.school.running import school

PLAYERS = 30

WORK = ("play", "housekeeping", "backup", "restore", "upgrade")


class Results:
    def __init__(self, file: Path | None) -> None:
        self.file, self.faults = file, 0
        self.outcomes: Counter[tuple[str, bool, str]] = Counter()

    def note(self, work: str, inside: bool, outcome: str, fault: str = "") -> None:
        self.outcomes[work, inside, outcome] += 1
        if fault:
            self.faults += 1
            print(f"Fault during {work}: {fault}", file=sys.stderr, flush=True)
        if self.file:
            line = {"during": work, "inside": inside, "outcome": outcome, "fault": fault}
            with self.file.open("a") as lines:
                print(json.dumps(line), file=lines)

    def summary(self, work: str) -> str:
        ours = [(key[1], key[2], n) for key, n in sorted(self.outcomes.items()) if key[0] == work]
        inside = {outcome: count for within, outcome, count in ours if within}
        late = sum(count for within, _, count in ours if not within)
        outcomes = "; ".join(f"{outcome}: {count}" for outcome, count in inside.items())
        return f"Kills inside {work}: {sum(inside.values())} ({outcomes}). Too late: {late}."


def interrupt(work: str, job, kills: int, chance: Random, results: Results) -> None:
    """The first run is left to finish, to time it. After that, about one kill in ten is late."""
    span = None
    while kills:
        command = job.start()
        try:
            assert command.reported(), f"The work did not begin:\n{command.log}"
            began = time.monotonic()
            finished = command.reported(chance.random() * span) if span else command.reported()
            took = time.monotonic() - began
            assert finished or command.process.is_alive(), f"The work failed:\n{command.log}"
        finally:
            command.kill()
        finished = finished or command.reported(0)
        span = span * (0.8 if finished else 1.025) if span else took
        kills -= not finished
        try:
            assert "Traceback" not in command.log, command.log
            results.note(work, not finished, job.check(finished))
        except AssertionError as fault:
            results.note(work, not finished, "a fault", str(fault) or "The rows differ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50, help="shared between the kinds of work")
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--during", nargs="+", choices=[*WORK, "all"], default=["play"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--results", type=Path, help="a file that gets a line of JSON a kill")
    options = parser.parse_args()
    chosen = [work for work in WORK if {work, "all"} & set(options.during)]
    chance, results = Random(options.seed), Results(options.results)
    # On PostgreSQL the daily copy is a process of its own, doing just what `backup` does.
    os.environ["SLEEPINGQUEENS_DAILY_COPIES"] = "0" if options.postgres else "7"
    with school(PLAYERS, postgres=options.postgres) as (server, lessons):
        from benchmarks.crashes import jobs, play, site  # They need Django set up.

        server.stop()
        jobs.appoint_an_admin()
        ours = site.Site(os.environ["DATABASE_URL"])
        fresh = ours.snapshot("fresh")
        for number, work in enumerate(chosen):
            fresh()
            kills = len(range(number, options.kills, len(chosen)))
            if work == "play":
                results.faults += play.play(ours, lessons, kills, chance, results.note)
            else:
                interrupt(work, jobs.JOBS[work](ours), kills, chance, results)
            print(results.summary(work), flush=True)
            results.faults += subprocess.call([*server.command, "verify"], env=server.environment)
    print(f"Faults: {results.faults}")
    sys.exit(1 if results.faults else 0)


if __name__ == "__main__":
    main()
