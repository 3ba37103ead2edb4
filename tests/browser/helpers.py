from axe_playwright_python.sync_playwright import Axe
from django.conf import settings

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Forecasts simulate games, one after another. On a busy machine they outlast the usual wait.
FORECAST_MS = 120_000


def assert_accessible(page):
    # Without preload, axe fetches no style sheets of its own.
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": 0}
    results = Axe().run(page, options=options)
    assert results.violations_count == 0, results.generate_report()


def share_session(django_client, browser_context, server):
    """Makes the browser whoever the Django test client is."""
    name = settings.SESSION_COOKIE_NAME
    value = django_client.session.session_key
    browser_context.add_cookies([{"name": name, "value": value, "url": server.url}])


def open_home(page):
    """A child's home, with everything on it that is a tap away."""
    page.goto("/play/")
    page.click("#more")
