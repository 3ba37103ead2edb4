from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import psutil
import pytest

from benchmarks.school.choosing import must_act
from tests.serving import ServeProcess, wait_until
from tests.sites.site import Site, Tablet, version_of, wait_for_version


@pytest.fixture(scope="module")
def site(played, cluster, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("shared"), DATABASE_URL=cluster.new_database())
    site.run("restore", played.backup)
    return site


@pytest.fixture(scope="module")
def tablets(site, played):
    """One table's two players, each on a server of their own."""
    other = ServeProcess(site.data.parent / "other.log", **site.server.environment)
    with site.server, other:
        pairs = zip((site.server, other), played.sessions, strict=True)
        yield [Tablet(server, session, played.address) for server, session in pairs]


def mover_first(tablets):
    return sorted(tablets, key=lambda tablet: not must_act(tablet.frame()))


def test_a_move_on_one_server_reaches_a_player_on_the_other(tablets):
    mover, watcher = mover_first(tablets)
    with watcher.stream() as stream:
        lines = stream.iter_lines()
        wait_for_version(lines, 0)

        wait_for_version(lines, mover.make_a_move())


def test_live_updates_come_back_after_the_database_restarts(tablets, cluster):
    mover, watcher = mover_first(tablets)
    with watcher.stream() as stream:
        lines = stream.iter_lines()
        wait_for_version(lines, 0)
        cluster.stop()
        try:
            refused = mover.http.get(mover.address)
            with mover.stream() as refused_stream:
                assert refused_stream.status_code == 503
        finally:
            cluster.start()
        # Ending the stream is how a page is told to catch up.
        heartbeats = (line for line in lines if line == "event: heartbeat")
        assert len(list(islice(heartbeats, 3))) < 3

    assert refused.status_code == 503
    with watcher.stream() as stream:
        lines = stream.iter_lines()
        wait_for_version(lines, 0)
        wait_for_version(lines, mover.make_a_move())


def race(server, session, address):
    """Sends different submissions of one step at once. Returns the replies that were accepted."""
    racers = [Tablet(server, session, address) for _ in range(6)]
    requests = [racer.next_request() for racer in racers]
    with ThreadPoolExecutor(len(racers)) as pool:
        replies = pool.map(lambda r, q: r.http.post(q[0], data=q[1]), racers, requests)
    return [each.text for each in replies if "data-refused" not in each.raise_for_status().text]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_of_racing_moves_on_one_version_exactly_one_wins(request, played, database):
    site = request.getfixturevalue("copy" if database == "sqlite" else "site")
    workers = ["--workers", "1" if database == "sqlite" else "2"]
    with ServeProcess(site.data / "race.log", options=workers, **site.server.environment) as server:
        tablets = [Tablet(server, session, played.address) for session in played.sessions]
        mover = mover_first(tablets)[0]
        before = version_of(mover.frame())

        while version_of(mover.frame()) == before:
            accepted = race(server, mover.http.cookies["sessionid"], played.address)
            assert len(accepted) == 1

        assert version_of(mover.frame()) == before + 1


def test_workers_end_with_their_server(site):
    options = ["--workers", "2"]
    with ServeProcess(site.data / "two.log", options=options, **site.server.environment) as server:
        workers = psutil.Process(server.process.pid).children()
        server.process.kill()

        wait_until(lambda: not any(map(is_alive, workers)))

    assert workers


def test_a_worker_that_dies_is_replaced(site):
    def workers():
        children = psutil.Process(server.process.pid).children()
        return [each for each in children if is_alive(each) and "spawn_main" in str(each.cmdline())]

    options = ["--workers", "2"]
    with ServeProcess(site.data / "die.log", options=options, **site.server.environment) as server:
        (first,) = wait_until(workers)
        first.kill()

        wait_until(lambda: "Starting another" in server.log and workers())


def test_a_database_that_any_server_is_using_is_not_restored(site, tablets, played, tmp_path):
    elsewhere = Site(tmp_path, DATABASE_URL=site.server.environment["DATABASE_URL"])
    assert "Stop it before" in elsewhere.run("restore", played.backup, code=1)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
