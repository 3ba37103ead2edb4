"""`python -m scripts.draw_icons` makes the home-screen icons from the favicon, with Chromium."""

from playwright.sync_api import sync_playwright

from tests.browser.chromium import installed_chromium
from tests.serving import ROOT

STATIC = ROOT / "sleepingqueens" / "static"
# The margin is what Android may cut off.
PAGE = '<body style="margin: 0; background: #6b46c1"><div style="padding: 17vw">{}</div>'


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium() or None)
        for size in (180, 192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(PAGE.format((STATIC / "favicon.svg").read_text("utf-8")))
            page.screenshot(path=STATIC / "icons" / f"{size}.png")


if __name__ == "__main__":
    main()
