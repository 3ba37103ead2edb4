"""Keeps tests from reading or tapping a page that is still arriving.

Playwright's click returns as soon as the next page's first bytes are in. On a busy machine a test
would go on with half a document, or before the page's scripts had run.
"""

from functools import wraps

from playwright.sync_api import Locator, Page

ACTIONS = ("check", "click", "dblclick", "fill", "press", "select_option", "set_input_files", "tap")
READINGS = ("evaluate", "inner_text", "is_enabled", "is_hidden", "is_visible", "text_content")
LISTINGS = ("all", "all_inner_texts", "all_text_contents", "count", "evaluate_all")


def wait_for_whole_pages(monkeypatch):
    for kind, names in (Page, ACTIONS + READINGS), (Locator, ACTIONS + READINGS + LISTINGS):
        for name in names:
            monkeypatch.setattr(kind, name, _on_a_whole_page(getattr(kind, name)))


def _on_a_whole_page(method):
    @wraps(method)
    def patient(self, *arguments, **options):
        page = self.page if isinstance(self, Locator) else self
        page.wait_for_load_state("domcontentloaded")
        return method(self, *arguments, **options)

    return patient
