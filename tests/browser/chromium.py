"""Finds a Chromium to drive. Run as a script, it exits 1 when there is none."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell draws no window of its own, and takes a quarter less CPU.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def installed_chromium():
    return next(filter(None, map(shutil.which, (*NAMES, MAC_CHROME))), None)


def playwrights_chromium(playwright):
    path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


if __name__ == "__main__" and not installed_chromium():
    with sync_playwright() as playwright:
        found = playwrights_chromium(playwright)
    sys.exit(0 if found else 1)
