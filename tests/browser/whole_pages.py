"""Keeps tests from reading or tapping a page that is still arriving.

Playwright's click returns as soon as the next page's first bytes are in. On a busy machine a test
would go on with half a document, or before the page's scripts had run. A page may also set off
by itself, on news from its stream, just as a test reloads or leaves it.
"""

from functools import wraps

from playwright.sync_api import Error, Locator, Page

ACTIONS = ("check", "click", "dblclick", "fill", "press", "select_option", "set_input_files", "tap")
READINGS = ("evaluate", "inner_text", "is_enabled", "is_hidden", "is_visible", "text_content")
LISTINGS = ("all", "all_inner_texts", "all_text_contents", "count", "evaluate_all")
OVERTAKEN = ("ERR_ABORTED", "Not attached to an active page", "interrupted by another navigation")


def wait_for_whole_pages(monkeypatch):
    for kind, names in (Page, ACTIONS + READINGS), (Locator, ACTIONS + READINGS + LISTINGS):
        for name in names:
            monkeypatch.setattr(kind, name, _on_a_whole_page(getattr(kind, name)))
    for name in "goto", "reload":
        monkeypatch.setattr(Page, name, _again_if_overtaken(getattr(Page, name)))


def _on_a_whole_page(method):
    @wraps(method)
    def patient(self, *arguments, **options):
        page = self.page if isinstance(self, Locator) else self
        page.wait_for_load_state("domcontentloaded")
        return method(self, *arguments, **options)

    return patient


def _again_if_overtaken(navigate):
    @wraps(navigate)
    def persistent(page, *arguments, **options):
        for _ in range(10):
            try:
                return navigate(page, *arguments, **options)
            except Error as error:
                if not any(sign in error.message for sign in OVERTAKEN):
                    raise
                page.wait_for_timeout(200)
        return navigate(page, *arguments, **options)

    return persistent
