"""Simulated children play on the real server, on loopback, watched by teachers and projectors."""

import argparse
import asyncio
import json
import statistics
import sys
from collections import Counter
from pathlib import Path
from random import Random

import psutil

# So that it also runs as a script.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.school.flying import Flyer
from benchmarks.school.playing import Person, Tally
from benchmarks.school.running import in_class, school

TURN_SECONDS = 3
WARM_UP_SECONDS = 6
# Long enough to tell a late update from a lost one on an overloaded server.
DRAIN_SECONDS = 60
FLOOR_REQUESTS = 1000
GAMES_A_YEAR = 227


def family(server) -> list[psutil.Process]:
    process = psutil.Process(server.process.pid)
    return [process, *process.children()]


def cpu_ms(server) -> float:
    return 1000 * sum(sum(process.cpu_times()[:2]) for process in family(server))


def rss_mb(server) -> float:
    return round(sum(process.memory_info().rss for process in family(server)) / 1e6, 1)


def p95(values: list[float]) -> float:
    return round(statistics.quantiles(values, n=20)[-1], 1)


async def floor_cpu_ms(server, session: str) -> float:
    adult = Person(server.port, session, Tally())
    await adult.ask("/floor/")
    before = cpu_ms(server)
    for _ in range(FLOOR_REQUESTS):
        await adult.ask("/floor/")
    return (cpu_ms(server) - before) / FLOOR_REQUESTS


async def measure(server, lessons, options) -> dict[str, object]:
    floor = await floor_cpu_ms(server, lessons[0].teacher_session)
    tally, memory = Tally(), []
    waiting = options.waiting_questions
    async with in_class(
        server.port, lessons, tally, seconds=TURN_SECONDS, waiting_questions=waiting
    ):
        await asyncio.sleep(WARM_UP_SECONDS)
        tally.start_counting()
        began = cpu_ms(server)
        for _ in range(10):
            await asyncio.sleep(options.seconds / 10)
            memory.append(rss_mb(server))
        requests, taps, cpu = tally.requests, tally.taps, cpu_ms(server) - began
    for _ in range(DRAIN_SECONDS):
        await asyncio.sleep(1)
        if None not in tally.delays():
            break
    delays = tally.delays()
    arrived = [delay * 1000 for delay in delays if delay is not None]
    if tally.errors:
        print(dict(Counter(tally.errors)), server.log[-3000:], file=sys.stderr)
    return {
        "p95_ms": p95(arrived),
        "errors": len(tally.errors),
        "lost_updates": delays.count(None),
        "cpu_ms_per_request": round(cpu / requests, 2),
        "floor_cpu_ms": round(floor, 2),
        "rss_mb": max(memory),
        "median_ms": round(statistics.median(arrived), 1),
        "requests_per_second": round(requests / options.seconds, 1),
        "rss_mb_each_tenth": memory,
        "reply_p95_ms": p95([seconds * 1000 for seconds in tally.replies]),
        "taps_per_second": round(taps / options.seconds, 1),
        # A tap is cheap, and would flatter the figure for a request.
        "cpu_ms_per_request_without_taps": round(cpu / (requests - taps), 2),
    }


async def measure_flights(server, lessons, options) -> dict[str, object]:
    floor = await floor_cpu_ms(server, lessons[0].teacher_session)
    tally, memory, flyers, screens = Tally(), [], [], []
    for lesson in lessons:
        for stream in lesson.stream, lesson.projector_stream:
            screens.append(Person(server.port, lesson.teacher_session, tally))
            screens[-1].follow(stream)
        for child_id, session in lesson.pupils.items():
            flyers.append(Flyer(server.port, session, tally, child_id, lesson.waiting_page))
            await flyers[-1].take_off()
    chance, stop = Random(0), asyncio.Event()
    for flyer in flyers:
        await flyer.get_under_way(chance)
    earlier, began = len(tally.answers), cpu_ms(server)
    async with asyncio.TaskGroup() as group:
        for flyer in flyers:
            group.create_task(flyer.keep_flying(chance, stop))
        for _ in range(10):
            await asyncio.sleep(options.seconds / 10)
            memory.append(rss_mb(server))
        stop.set()
        answers, cpu = len(tally.answers) - earlier, cpu_ms(server) - began
    if tally.errors:
        print(dict(Counter(tally.errors)), server.log[-3000:], file=sys.stderr)
    return {
        "p95_ms": p95([seconds * 1000 for seconds in tally.replies]),
        "errors": len(tally.errors),
        "lost_answers": len(tally.answers) - await asyncio.to_thread(answers_in_flights),
        "cpu_ms_per_answer": round(cpu / answers, 2),
        "floor_cpu_ms": round(floor, 2),
        "rss_mb": max(memory),
        "median_ms": round(1000 * statistics.median(tally.replies), 1),
        "answers_a_child_a_minute": round(60 * answers / len(flyers) / options.seconds, 1),
        "rss_mb_each_tenth": memory,
    }


def answers_in_flights() -> int:
    from lessons.models import Attempt

    return Attempt.objects.filter(activity__kind="flight").count()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--waiting-questions", action="store_true")
    parser.add_argument("--flight", action="store_true", help="class flights, in place of tables")
    parser.add_argument("--workers", type=int, default=1, help="more than 1 implies --postgres")
    parser.add_argument("--postgres", action="store_true", help="in a throwaway cluster")
    parser.add_argument(
        "--history",
        type=int,
        nargs="?",
        default=2,
        const=GAMES_A_YEAR,
        help="earlier games a child, each with its varied attempts; with no number, a year's",
    )
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if not (4 <= options.players <= 5000 and 6 <= options.seconds <= 3600 and options.workers > 0):
        parser.error("choose 4 to 5,000 players, 6 to 3,600 seconds and at least one worker")
    postgres = options.postgres or options.workers > 1
    with school(
        options.players,
        history=options.history,
        postgres=postgres,
        workers=options.workers,
        flight="together" if options.flight else "",
    ) as (server, lessons):
        figures = asyncio.run(
            (measure_flights if options.flight else measure)(server, lessons, options)
        )
    lines = (f"{name}: {value}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))


if __name__ == "__main__":
    main()
