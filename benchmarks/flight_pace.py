"""A scripted child flies once in Chromium over a slow network, which is cut for a while.

python -m benchmarks.flight_pace
"""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import sync_playwright

from benchmarks.school.running import school
from tests.browser.chromium import installed_chromium
from tests.browser.flight.riding import Rider

LATENCY_MS = 400
QUESTION_SECONDS, EQUATION_SECONDS = 2.5, 8
CUT_FROM, CUT_UNTIL = 60, 80


def fly(url: str, session: str) -> tuple[list[str], float]:
    """The answers given, and the seconds from asking for the page to the last acknowledgement."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium() or None)
        page = browser.new_page()
        page.context.add_cookies(
            [{"name": "sessionid", "value": session, "domain": "127.0.0.1", "path": "/"}]
        )
        network, rider = page.context.new_cdp_session(page), Rider(page)
        network.send("Network.enable")

        def connect(*, offline: bool) -> None:
            speeds = {"latency": LATENCY_MS, "downloadThroughput": -1, "uploadThroughput": -1}
            network.send("Network.emulateNetworkConditions", {"offline": offline, **speeds})

        connect(offline=False)
        began = time.monotonic()
        page.goto(url)
        while (showing := rider.showing()) != "landed":
            connect(offline=CUT_FROM <= time.monotonic() - began < CUT_UNTIL)
            at_tower = showing == "tower"
            page.wait_for_timeout(1000 * (EQUATION_SECONDS if at_tower else QUESTION_SECONDS))
            rider.build() if at_tower else rider.answer()
        rider.land()
        return rider.given, time.monotonic() - began


def main() -> None:
    with school(1, flight="together") as (server, [lesson]), ThreadPoolExecutor() as thread:
        from lessons.models import Attempt

        [session] = lesson.pupils.values()
        given, seconds = thread.submit(fly, server.url + lesson.waiting_page, session).result()
        stored = Counter(Attempt.objects.values_list("text", flat=True))
    print(f"{len(given)} pieces in {seconds:.0f} s: {60 * len(given) / seconds:.1f} a minute")
    print("lost:", (Counter(given) - stored).total())
    print("stored twice:", (stored - Counter(given)).total())


if __name__ == "__main__":
    main()
