"""Times `serve`'s start and stop, and weighs it. Run: python -m benchmarks.serve"""

import argparse
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil

from tests.serving import ServeProcess

START = "Second start to the front page"
STOP = "Ctrl-C to exit, with a game open"
MEMORY = "Idle memory, with a game open"
TARGETS = {START: (2.0, "s"), STOP: (1.0, "s"), MEMORY: (90.0, "MB")}
IDLE_SECONDS = 2


def start_game(browser: httpx.Client) -> str:
    """Returns the address of the new game's stream."""
    form = {"operation": "add", "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
    table = browser.post("/play-now/", data=form, follow_redirects=True).raise_for_status()
    return re.search(r'/live/[^"]+', table.text)[0]


def measure(server: ServeProcess) -> dict[str, float]:
    figures = {}
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as browser:
        began = time.perf_counter()
        with server:
            browser.get("/").raise_for_status()
            figures[START] = time.perf_counter() - began
            with browser.stream("GET", start_game(browser)) as stream:
                lines = stream.raise_for_status().iter_lines()
                next(lines)
                time.sleep(IDLE_SECONDS)
                figures[MEMORY] = psutil.Process(server.process.pid).memory_info().rss / 1e6
                began = time.perf_counter()
                server.stop()
                figures[STOP] = time.perf_counter() - began
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    count = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as name:
        server = ServeProcess(Path(name, "log"), SLEEPINGQUEENS_DATA_DIR=Path(name, "data"))
        with server:
            pass  # The first start makes the database.
        runs = [measure(server) for _ in range(count)]
    missed = False
    for label, (target, unit) in TARGETS.items():
        values = [run[label] for run in runs]
        median = statistics.median(values)
        missed |= median > target
        print(f"{label}: median {median:.2f}, worst {max(values):.2f}, target {target:g} {unit}")
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
