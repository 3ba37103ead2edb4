"""How long a guest's game against one bot spends playing moves out, at the usual pace.

python -m benchmarks.animation [--games 4]
"""

import argparse
import os
from statistics import fmean

from playwright.sync_api import Page, sync_playwright

from benchmarks.school.running import school
from tests.browser.chromium import installed_chromium

# The page's clock runs this many times too fast, and every wait is counted at its true length.
HURRY = 20
COUNT_WAITS = f"""
window.waited = 0;
const wait = window.setTimeout;
window.setTimeout = (then, ms = 0, ...rest) => {{
  const isEffect = new Error().stack.split("\\n")[2].includes("table/effects.js");
  if (isEffect) window.waited += ms;
  return wait(then, isEffect ? ms / {HURRY} : ms, ...rest);
}};"""


def seconds_in_a_game(page: Page, url: str, button: str) -> float:
    from tests.browser.playing import Player
    from tests.browser.tea_party import Guest

    page.goto(url)
    page.locator(button).click()
    # Until its scripts have run, the table looks ready when it is not.
    page.wait_for_url("**/games/**")
    (Guest if "tea" in button else Player)(page).play_to_the_end()
    return page.evaluate("waited") / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4)
    games = parser.parse_args().games
    # Playwright leaves an event loop running, which Django takes for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    with school(1, flight="together") as (server, _lessons), sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=installed_chromium() or None).new_page()
        page.add_init_script(COUNT_WAITS)
        for name, button in ("Sleeping Queens", ".operation.add"), ("Tea Party", "#tea-maths"):
            times = [seconds_in_a_game(page, server.url, button) for _ in range(games)]
            print(f"{name}: mean {fmean(times):.0f} s, from {min(times):.0f} to {max(times):.0f}")


if __name__ == "__main__":
    main()
