"""A simulated class plays on the real server while each long job runs on a year's school."""

import argparse
import asyncio
import json
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import django
import psutil

# So that it also runs as a script.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.jobs.site import Site, Work
from benchmarks.school.playing import Tally
from benchmarks.school.running import in_class
from benchmarks.year.folders import copy_of_school
from tests.serving import ServeProcess

# In this order, so that those which delete come last. Each names its module in `jobs`.
JOBS = {
    **dict.fromkeys(["nothing", "verify", "backup", "daily_copy"], "records"),
    **dict.fromkeys(["xlsx_export", "stalled_exports", "abandoned_exports"], "traffic"),
    **dict.fromkeys(["uploads", "sign_in"], "traffic"),
    **dict.fromkeys(["strike_out", "merge", "erase", "delete_class"], "records"),
    **dict.fromkeys(["guest_games", "retention"], "records"),
}
LIMITS = {"p95_ms": 150, "longest_ms": 1000, "rss_mb": 300}
PLAYERS, TURN_SECONDS = 30, 3
WARM_UP_SECONDS = 4
# A shorter job would meet too few moves for a percentile.
SHORTEST_SECONDS = 8
DRAIN_SECONDS = 3


async def watch_memory(site: Site, samples: list[float]) -> None:
    while True:
        with suppress(psutil.NoSuchProcess):
            ids = [site.server.process.pid, *site.command_ids]
            samples.append(sum(psutil.Process(each).memory_info().rss for each in ids) / 1e6)
        await asyncio.sleep(0.05)


async def measure(site: Site, lessons: list, work: Work) -> dict[str, float]:
    tally, memory, server = Tally(), [], psutil.Process(site.server.process.pid)
    port = site.server.port
    async with in_class(port, lessons, tally, seconds=TURN_SECONDS, waiting_questions=True):
        await asyncio.sleep(WARM_UP_SECONDS)
        tally.start_counting()
        watching = asyncio.create_task(watch_memory(site, memory))
        began, cpu = time.perf_counter(), sum(server.cpu_times()[:2])
        await work(site)
        seconds, cpu = time.perf_counter() - began, sum(server.cpu_times()[:2]) - cpu
        await asyncio.sleep(max(SHORTEST_SECONDS - seconds, 0))
        watching.cancel()
        counted = len(tally.replies), len(tally.expected)
        # For the moves that were still waiting when the job ended.
        await asyncio.sleep(DRAIN_SECONDS)
        replies, arrivals = tally.replies, tally.delays()[: counted[1]]
    if tally.errors or None in arrivals:
        problems = Counter(tally.errors) + Counter(lost=arrivals.count(None))
        raise RuntimeError(f"The class met trouble: {dict(problems)}\n{site.server.log[-3000:]}")
    p95 = max(statistics.quantiles(each, n=20)[-1] for each in (replies[: counted[0]], arrivals))
    return {
        "p95_ms": round(1000 * p95, 1),
        "longest_ms": round(1000 * max(*replies, *arrivals), 1),
        "rss_mb": round(max(memory), 1),
        "seconds": round(seconds, 1),
        "server_cpu_seconds": round(cpu, 1),
    }


def start_lesson() -> list:
    """The class that plays has a year behind it too."""
    from django.db import connection

    from benchmarks.school.building import build_school
    from benchmarks.year.history import give_a_year
    from sleepingqueens.accounts.models import Classroom

    lessons = build_school(PLAYERS)
    give_a_year(list(Classroom.objects.latest("pk").children.all()))
    connection.close()
    return lessons


def run(names: list[str], folder: Path, cache: Path | None):
    """Never uses a DATABASE_URL from outside. Each job has a fresh server, for its own memory."""
    copy_of_school(folder / "data", cache)
    variables = {
        "DJANGO_SETTINGS_MODULE": "benchmarks.jobs.settings",
        "SLEEPINGQUEENS_DATA_DIR": str(folder / "data"),
        "DATABASE_URL": "",
    }
    os.environ.update(variables)
    django.setup()
    lessons = start_lesson()
    for name in names:
        work = getattr(import_module(f"benchmarks.jobs.{JOBS[name]}"), name)()
        # What this script has written is not the job's to flush.
        getattr(os, "sync", lambda: None)()
        with ServeProcess(folder / f"{name}.log", **variables) as server:
            yield name, asyncio.run(measure(Site(server), lessons, work))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=JOBS, metavar="JOB")
    parser.add_argument("--cache", type=Path, help="a folder in which to keep the built school")
    parser.add_argument("--json", action="store_true")
    parser.epilog = f"Jobs: {', '.join(JOBS)}. Without --json, it exits 1 over {LIMITS}."
    options = parser.parse_args()
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        names = [name for name in JOBS if name in options.jobs]
        for name, found in run(names, Path(folder), options.cache):
            figures[name] = found
            print(f"{name}: {found}", file=sys.stderr if options.json else sys.stdout, flush=True)
    if options.json:
        print(json.dumps({name: {key: figures[name][key] for key in LIMITS} for name in figures}))
    over = [name for name in figures if any(figures[name][key] > LIMITS[key] for key in LIMITS)]
    if over and not options.json:
        sys.exit(f"Over a limit: {', '.join(over)}")


if __name__ == "__main__":
    main()
