"""Times each dashboard in a year's school, and for a class of 30 as its record grows."""

import argparse
import asyncio
import json
import os
import statistics
import sys
import tempfile
from pathlib import Path
from time import process_time

import django
import psutil

# So that it also runs as a script.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.school.wire import Browser
from benchmarks.year.folders import copy_of_school
from tests.serving import ServeProcess

ATTEMPTS, RUNS = 100_000, 9
LIMIT_MILLISECONDS, LIMIT_GROWTH, LIMIT_FLOORS = 200, 2, 40
# The system counts a process's CPU time in hundredths of a second, so requests are timed in bulk.
ROUNDS, PAGES_A_ROUND, FLOORS_A_ROUND = 5, 8, 200


def pages_of(classroom, child) -> dict[str, str]:
    from benchmarks.simulated_class import ZONE
    from lessons.reports.periods import Period, today_in

    year = f"?since={Period.ending(today_in(ZONE), 365).since}"
    return {
        "Class, 4 weeks": f"/classes/{classroom.pk}/report/",
        "Class, whole year": f"/classes/{classroom.pk}/report/{year}",
        "Child, 12 weeks": f"/children/{child.pk}/report/",
        "Child, whole year": f"/children/{child.pk}/report/{year}",
        "Parent of three": "/family/report/",
        "History of a child": f"/children/{child.pk}/history/",
        "History of the class": f"/classes/{classroom.pk}/history/",
    }


def measure_school(server: ServeProcess) -> dict[str, dict[str, float]]:
    """The real server's CPU time for each page, and for the floor just before it: the medians."""
    from benchmarks.year.school import PARENT
    from sleepingqueens.accounts.models import Adult, Classroom
    from tests.cast import adult_client

    classroom = Classroom.objects.earliest("pk")
    child = classroom.children.order_by("created_at")[2]
    adults = classroom.teachers.get(), Adult.objects.get(email=PARENT)
    teacher, parent = (adult_client(adult).session.session_key for adult in adults)
    process = psutil.Process(server.process.pid)

    async def cpu_ms(browser: Browser, address: str, times: int) -> float:
        before = sum(process.cpu_times()[:2])
        for _ in range(times):
            if (await browser.ask(address)).status != 200:
                raise RuntimeError(f"{address} did not load")
        return 1000 * (sum(process.cpu_times()[:2]) - before) / times

    async def figures(address: str) -> dict[str, float]:
        browser = Browser(server.port, parent if address.startswith("/family/") else teacher)
        await cpu_ms(browser, address, 1)
        floors, pages = [], []
        for _ in range(ROUNDS):
            floors.append(await cpu_ms(browser, "/floor/", FLOORS_A_ROUND))
            pages.append(await cpu_ms(browser, address, PAGES_A_ROUND))
        floor, page = statistics.median(floors), statistics.median(pages)
        found = {"cpu_ms": page, "floor_cpu_ms": floor, "floors": page / floor}
        return {key: round(value, 2) for key, value in found.items()}

    return {name: asyncio.run(figures(url)) for name, url in pages_of(classroom, child).items()}


def measure(attempts: int) -> dict[str, tuple[float, int]]:
    """Each page's median CPU time in milliseconds, and its queries."""
    from django.core.management import call_command
    from django.db import connection, reset_queries
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from benchmarks.simulated_class import simulate_class
    from sleepingqueens.server import garbage

    call_command("flush", interactive=False)
    classroom = simulate_class(attempts)
    child = classroom.children.order_by("created_at")[2]
    browser = Client(headers={"host": "localhost"})
    browser.force_login(classroom.teachers.get())
    # As the server runs.
    garbage.exempt_what_is_loaded()
    garbage.collect_less_often()
    results = {}
    for name, address in pages_of(classroom, child).items():
        reset_queries()
        with CaptureQueriesContext(connection) as captured:
            if browser.get(address).status_code != 200:
                sys.exit(f"{address} did not load")
        queries, times = len(captured), []
        for _run in range(RUNS):
            began = process_time()
            browser.get(address)
            times.append(1000 * (process_time() - began))
        results[name] = statistics.median(times), queries
    return results


def report_school(school: dict[str, dict[str, float]]) -> list[str]:
    """Gives the pages that are over the limit."""
    print("| Page in a year's school | CPU time | Floor | Floors |\n|---|---|---|---|")
    for name, found in school.items():
        cpu, floor, floors = found.values()
        print(f"| {name} | {cpu:.0f} ms | {floor:.1f} ms | {floors:.0f} |")
    return [name for name, found in school.items() if found["floors"] > LIMIT_FLOORS]


def report_growth(sizes: list[int], results: list[dict[str, tuple[float, int]]]) -> list[str]:
    """Gives the pages that are over a limit."""
    print("\n| Page | Queries |", " | ".join(f"{size:,} attempts" for size in sizes), "|")
    print("|---|---|" + "---|" * len(sizes))
    missed = []
    for name, (first, queries) in results[0].items():
        times = [result[name][0] for result in results]
        print(f"| {name} | {queries} |", " | ".join(f"{each:.0f} ms" for each in times), "|")
        # The history lists attempts themselves, so it is reported and not held to the targets.
        too_slow = first >= LIMIT_MILLISECONDS or max(times) > LIMIT_GROWTH * first
        if too_slow and not name.startswith("History"):
            missed.append(name)
    return missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--times", type=int, nargs="*", default=[1, 10], help="× 100,000 attempts; none skips these"
    )
    parser.add_argument("--cache", type=Path, help="a folder in which to keep the built school")
    parser.add_argument("--json", action="store_true", help="the year's school alone, as JSON")
    options = parser.parse_args()
    sizes = [] if options.json else [ATTEMPTS * times for times in options.times]
    with tempfile.TemporaryDirectory() as folder:
        copy_of_school(Path(folder, "data"), options.cache)
        # Never a real site's database: this empties the one it uses.
        variables = {
            "DJANGO_SETTINGS_MODULE": "benchmarks.jobs.settings",
            "SLEEPINGQUEENS_DATA_DIR": str(Path(folder, "data")),
            "DATABASE_URL": "",
        }
        os.environ.update(variables)
        django.setup()
        with ServeProcess(Path(folder, "log"), **variables) as server:
            school = measure_school(server)
        results = [measure(size) for size in sizes]
    if options.json:
        print(json.dumps(school))
        return
    missed = report_school(school) + (report_growth(sizes, results) if sizes else [])
    sys.exit(f"Missed a target: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
