"""The rotation, with small files for copies. tests/sites makes and restores real ones."""

import sqlite3
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
import time_machine
from django.urls import reverse

from sleepingqueens.backups import daily
from sleepingqueens.clock import guard
from tests.cast import adult_client
from tests.factories import AdultFactory

DAY = timedelta(days=1)
COPY_BYTES = 10**9


@pytest.fixture
def site(db, settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path

    def back_up(target):
        if site.broken:
            raise sqlite3.DatabaseError
        with target.open("wb") as sparse:
            sparse.truncate(COPY_BYTES)

    def usage(folder):
        return SimpleNamespace(free=site.disk - COPY_BYTES * len(daily.copies()))

    def run(days=1, after=DAY):
        for _ in range(days):
            clock.shift(after)
            guard.read_the_clock()
            daily.keep()
        return [f"{copy.made_at:%y-%m-%d}" for copy in daily.copies()]

    monkeypatch.setattr(daily, "_back_up_gently", back_up)
    monkeypatch.setattr("shutil.disk_usage", usage)
    with time_machine.travel(datetime(2031, 2, 28, 9, tzinfo=UTC), tick=False) as clock:
        admin = AdultFactory(is_admin=True)
        guard.believe(datetime.now(UTC))
        site = SimpleNamespace(run=run, broken=False, disk=100 * COPY_BYTES, clock=clock)
        site.page = lambda: " ".join(adult_client(admin).get(reverse("site_admin")).text.split())
        yield site


def march(*days):
    return [f"31-03-{day:02}" for day in days]


def test_one_copy_a_day_is_kept_for_a_week(site):
    assert "There is no copy yet" in site.page()
    site.run(10)
    assert site.run(3, after=timedelta(hours=1)) == march(10, 9, 8, 7, 6, 5, 4)
    assert "The latest copy was made 3 hours ago (953.7 MB)" in site.page()


def test_a_site_that_seldom_runs_keeps_nothing_longer(site):
    site.run(2)
    assert site.run(after=6 * DAY) == march(8, 2)
    assert site.run(after=100 * DAY) == ["31-06-16"]


def test_other_copies_are_never_deleted_and_the_admin_is_told_of_them(site, tmp_path):
    site.run()
    names = ["before-upgrade-2020-01-01-000000", "daily-2020-01-01-000000 keep"]
    theirs = [tmp_path / "backups" / f"{name}.sqlite3" for name in names]
    for file in theirs:
        file.touch()

    site.run(9)

    assert all(file.exists() for file in theirs)
    assert "2 other copies" in site.page()


def test_the_last_copy_stays_while_no_other_can_be_made(site):
    site.run(3)
    site.broken = True

    with pytest.raises(sqlite3.DatabaseError):
        site.run(after=30 * DAY)

    assert [copy.made_at.day for copy in daily.copies()] == [3]
    assert "overdue" in site.page()


def test_a_small_disk_keeps_fewer_copies_and_a_full_one_makes_none(site, caplog):
    site.disk = 3 * COPY_BYTES
    assert site.run(5) == march(5, 4, 3)

    site.disk = COPY_BYTES
    assert site.run() == march(5, 4, 3)
    assert "too little room" in caplog.text
    assert "nearly full" in site.page()


def test_a_wrong_clock_costs_no_copy_and_its_own_copies_go_in_time(site):
    site.run(3)
    site.run(after=3653 * DAY)
    ahead = site.run(9)
    assert (len(ahead), ahead[7:]) == (10, march(3, 2, 1))

    assert site.run(after=-3661 * DAY)[:4] == march(4, 3, 2, 1)
    assert site.run(4) == march(8, 7, 6, 5, 4, 3, 2)


def test_turning_them_off_deletes_them_and_the_notice_follows(site, settings, client):
    site.run(2)
    assert "for 7 days" in client.get(reverse("privacy")).text

    settings.DAILY_COPIES = 0

    assert site.run() == []
    assert "daily copy" not in client.get(reverse("privacy")).text
    assert "turned the daily copies off" in site.page()
