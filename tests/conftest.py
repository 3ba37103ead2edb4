import os
import sys
import threading

import pytest
from django.conf import settings
from django.core.cache import cache
from django.utils import translation

from sleepingqueens.conf import environment
from sleepingqueens.live import topics
from sleepingqueens.server import garbage
from sleepingqueens.server.server import Server
from sleepingqueens.web import network
from tests import dice, postgres
from tests.sleepingqueens.live.board import Board

# Playwright leaves an event loop running in the test thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
garbage.collect_less_often()

SEED = os.environ.get("TEST_SEED", "0")


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix, tmp_path_factory):
    """SQLite in a file, so that locking is real and a server can share it."""
    database = settings.DATABASES["default"]
    if database["ENGINE"] == environment.SQLITE:
        file = tmp_path_factory.mktemp("database") / "db.sqlite3"
        database.setdefault("TEST", {})["NAME"] = str(file)
        _leave_to_sqlite({str(file), f"{file}-shm"})


def _leave_to_sqlite(files):
    """Closing a file drops all of a process's locks on it, and a server would then corrupt it."""

    def refuse(event, arguments):
        if event == "open" and str(arguments[0]) in files:
            raise RuntimeError(f"Only SQLite may open {arguments[0]}. Use another process.")

    sys.addaudithook(refuse)


@pytest.fixture(scope="session")
def seed_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("dice") / "seed"
    file.write_text(SEED, "utf-8")
    dice.follow(file)
    return file


@pytest.fixture(scope="module", autouse=True)
def _seed_shared_fixtures(seed_file, request):
    seed_file.write_text(f"{SEED}:{request.node.nodeid}", "utf-8")


@pytest.fixture(autouse=True)
def _seed_the_test(seed_file, request):
    seed_file.write_text(f"{SEED}:{request.node.nodeid}", "utf-8")


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


@pytest.fixture(autouse=True)
def _forget_the_language():
    """Django leaves the last request's language active on its thread."""
    yield
    translation.deactivate()


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        pytest.skip("No PostgreSQL server is installed.")
    with postgres.Cluster() as running:
        yield running


@pytest.fixture
def threaded_server():
    return Server()


@pytest.fixture
def threaded_site(threaded_server, transactional_db):
    """The address of the real server on a thread, where a test can reach its hub and topics."""
    with network.listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=threaded_server.run, args=([listener],), daemon=True)
        thread.start()
        yield url
        threaded_server.should_exit = True
        thread.join()


@pytest.fixture
def board(monkeypatch):
    """The topic at /live/board/<key>."""
    board = Board()
    monkeypatch.setitem(topics.registry, "board", topics.Topic(board.authorise, board.current))
    return board


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skips_in_ci((yield))


def _no_skips_in_ci(report):
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI. {report.longrepr[2]}"
    return report


def pytest_terminal_summary(terminalreporter):
    if skipped := terminalreporter.stats.get("skipped"):
        terminalreporter.section(f"{len(skipped)} TESTS DID NOT RUN", "!", red=True, bold=True)
        for report in skipped:
            terminalreporter.line(report.nodeid, yellow=True)
        for reason in sorted({report.longrepr[2] for report in skipped}):
            terminalreporter.line(reason, red=True, bold=True)
