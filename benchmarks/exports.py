"""Measures the CPU time and peak memory of a class's exports as its record grows tenfold.

python -m benchmarks.exports [--attempts 10000]
"""

import argparse
import os
import sys
import tempfile
import time
import tracemalloc
import uuid
from datetime import UTC, datetime, timedelta

import django

PUPILS = 30
# With ten times the attempts, peak memory may grow by this factor and still count as flat.
FLAT = 1.5


def grow(children, activity, start: int, stop: int) -> None:
    from lessons.models import Attempt

    def attempt(n: int) -> Attempt:
        a, b = 2 + n % 9, 2 + n // 9 % 9
        return Attempt(
            submission=uuid.uuid4(),
            child=children[n % len(children)],
            at=datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=30 * n),
            activity=activity,
            source="turn",
            operation="mul",
            fact=f"{min(a, b)}x{max(a, b)}",
            text=f"{a} × {b} = {a * b}",
            outcome="right",
            milliseconds=1000 + n % 9000,
        )

    for first in range(start, stop, 10_000):
        Attempt.objects.bulk_create(map(attempt, range(first, min(first + 10_000, stop))))


def measure(client, url: str) -> tuple[float, float, float]:
    """CPU seconds, then megabytes of file and of peak heap. Tracing is slow, so it runs apart."""

    def download() -> int:
        return sum(map(len, client.get(url).streaming_content))

    started = time.process_time()
    size = download()
    seconds = time.process_time() - started
    tracemalloc.start()
    download()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, size / 1e6, peak / 1e6


def run(attempts: int) -> bool:
    from django.core.management import call_command
    from django.test import Client
    from django.urls import reverse

    from tests.factories import ActivityFactory, AdultFactory, ChildFactory, ClassroomFactory

    call_command("migrate", verbosity=0)
    teacher, children = AdultFactory(), ChildFactory.create_batch(PUPILS)
    room = ClassroomFactory(teachers=[teacher], children=children, time_zone="Europe/London")
    client = Client(SERVER_NAME="localhost")
    client.force_login(teacher)
    url, activity = reverse("class_export", args=[room.pk]), ActivityFactory()
    client.get(url)
    peaks: dict[str, list[float]] = {"attempts.csv": [], "attempts.xlsx": []}
    for start, stop in ((0, attempts), (attempts, 10 * attempts)):
        grow(children, activity, start, stop)
        for file, found in peaks.items():
            seconds, size, peak = measure(client, f"{url}?file={file}")
            found.append(peak)
            print(f"{file:14}{stop:9} attempts {seconds:6.1f} s CPU {size:6.1f} MB", end="")
            print(f"  peak heap {peak:.2f} MB", flush=True)
    return all(large <= FLAT * small for small, large in peaks.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, default=10_000, help="the smaller of the two sizes")
    attempts = parser.parse_args().attempts
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ["SLEEPINGQUEENS_DATA_DIR"] = folder
        os.environ["DJANGO_SETTINGS_MODULE"] = "sleepingqueens.settings"
        django.setup()
        sys.exit(0 if run(attempts) else "MISSED: memory grew with the record")


if __name__ == "__main__":
    main()
