"""Times each dashboard for a class of 30. Run: python -m benchmarks.dashboards [--times 1 10]"""

import argparse
import os
import statistics
import sys
import tempfile
from time import process_time

import django

ATTEMPTS, RUNS = 100_000, 9
LIMIT_MILLISECONDS, LIMIT_GROWTH = 200, 2


def measure(attempts: int) -> dict[str, tuple[float, int]]:
    """Each page's median CPU time in milliseconds, and its queries."""
    from django.core.management import call_command
    from django.db import connection, reset_queries
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from benchmarks.simulated_class import ZONE, simulate_class
    from lessons.reports.periods import Period, today_in
    from sleepingqueens import garbage

    call_command("flush", interactive=False)
    classroom = simulate_class(attempts)
    child = classroom.children.order_by("created_at")[2]
    browser = Client(headers={"host": "localhost"})
    browser.force_login(classroom.teachers.get())
    year = f"?since={Period.ending(today_in(ZONE), 365).since}"
    pages = {
        "Class, 4 weeks": f"/classes/{classroom.pk}/report/",
        "Class, whole year": f"/classes/{classroom.pk}/report/{year}",
        "Child, 12 weeks": f"/children/{child.pk}/report/",
        "Child, whole year": f"/children/{child.pk}/report/{year}",
        "Parent of three": "/family/report/",
        "History of a child": f"/children/{child.pk}/history/",
        "History of the class": f"/classes/{classroom.pk}/history/",
    }
    # As the server runs.
    garbage.exempt_what_is_loaded()
    garbage.collect_less_often()
    results = {}
    for name, address in pages.items():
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10], help="× 100,000 attempts")
    sizes = [ATTEMPTS * times for times in parser.parse_args().times]
    with tempfile.TemporaryDirectory() as folder:
        # Never a real site's database: this empties the one it uses.
        os.environ.pop("DATABASE_URL", None)
        os.environ["SLEEPINGQUEENS_DATA_DIR"] = folder
        os.environ["SLEEPINGQUEENS_SECRET_KEY"] = "only-for-benchmarks-" * 3
        os.environ["DJANGO_SETTINGS_MODULE"] = "sleepingqueens.settings"
        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        results = [measure(size) for size in sizes]
    print("| Page | Queries |", " | ".join(f"{size:,} attempts" for size in sizes), "|")
    print("|---|---|" + "---|" * len(sizes))
    missed = []
    for name, (first, queries) in results[0].items():
        times = [result[name][0] for result in results]
        print(f"| {name} | {queries} |", " | ".join(f"{each:.0f} ms" for each in times), "|")
        # The history lists attempts themselves, so it is reported and not held to the targets.
        too_slow = first >= LIMIT_MILLISECONDS or max(times) > LIMIT_GROWTH * first
        if too_slow and not name.startswith("History"):
            missed.append(name)
    sys.exit(f"Missed a target: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
