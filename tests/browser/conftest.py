"""Real Chromium against the real server, which shares the test database."""

import os
from urllib.parse import quote, urlsplit

import pytest
from django.conf import settings
from playwright.sync_api import expect

from sleepingqueens.conf import environment
from tests.browser.chromium import installed_chromium, playwrights_chromium
from tests.browser.whole_pages import wait_for_whole_pages
from tests.serving import ServeProcess

# Less than a stream's watchdog waits, so that it cannot rescue a broken page unnoticed.
expect.set_options(timeout=20_000)

# Leads to the test server too, but browsers treat it as they do a school network's address.
SCHOOL_HOST = "classroom.test"


@pytest.fixture(scope="session")
def server(django_db_setup, tmp_path_factory, seed_file):
    """Has `.url`, `.log`, `.stop()`, `.start()` and `.restart()`."""
    folder = tmp_path_factory.mktemp("server")
    with ServeProcess(
        folder / "serve.log",
        DJANGO_SETTINGS_MODULE="tests.settings",
        SLEEPINGQUEENS_TEST_DATA_DIR=folder / "data",
        SLEEPINGQUEENS_TEST_SEED_FILE=seed_file,
        SLEEPINGQUEENS_ALLOWED_HOSTS=SCHOOL_HOST,
        DATABASE_URL=_test_database_url(),
    ) as process:
        yield process


def _test_database_url():
    database = settings.DATABASES["default"]
    if database["ENGINE"] == environment.SQLITE:
        return f"sqlite:///{quote(database['NAME'])}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{database['NAME']}").geturl()


@pytest.fixture(autouse=True)
def _committed_data(transactional_db):
    """The server sees only what a test has committed."""


@pytest.fixture(autouse=True)
def _whole_pages(monkeypatch):
    wait_for_whole_pages(monkeypatch)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    path = installed_chromium() or playwrights_chromium(playwright)
    if not path:
        pytest.skip("No Chromium. Put one on PATH, or run: playwright install chromium")
    mapping = f"--host-resolver-rules=MAP {SCHOOL_HOST} 127.0.0.1"
    args = ["--disable-gpu", "--no-proxy-server", mapping]
    return {**browser_type_launch_args, "executable_path": path, "args": args}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args, server):
    return {**browser_context_args, "base_url": server.url}


@pytest.fixture
def browser_problems(server):
    """Fails the test unless it is empty at the end. A test that expects one clears it."""
    problems = []
    earlier = len(server.log)
    yield problems
    logged = server.log[earlier:]
    if server.process.poll() is not None:
        server.start()
    assert not problems, "\n".join([*problems, logged])
    assert "Traceback" not in logged, logged


@pytest.fixture
def new_context(browser_problems, new_context):
    """Another device. `page` comes from here too."""

    def on_console(message):
        if "Content Security Policy" in message.text:
            browser_problems.append(message.text)

    def on_response(response):
        if response.status >= 500 or (response.status == 404 and "/static/" in response.url):
            browser_problems.append(f"{response.status} from {response.url}")

    def watched_context(**options):
        context = new_context(**options)
        context.on("weberror", lambda event: browser_problems.append(f"Script: {event.error}"))
        context.on("console", on_console)
        context.on("response", on_response)
        return context

    return watched_context
