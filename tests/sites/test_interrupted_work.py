"""Work that stops at its worst moment. benchmarks/kills.py stops it at every other."""

import gzip

import pytest

from tests.sites.site import Site
from tests.sites.store_release import RELEASES

# Each runs in the site's own process.
RESTORE_AND_DIE = """
import os, pathlib, shutil
from sleepingqueens.backups import replacement
shutil.rmtree = lambda *args, **options: None
replacement.secret_key.store = lambda *args: os._exit(9)
replacement.restore(pathlib.Path({file!r}))
"""
UPGRADE_AND_FAIL = """
import pathlib
from django.db import connection
from django.db.models.signals import post_migrate
from sleepingqueens.management import data_folder
from sleepingqueens.backups import database_copy, replacement
with data_folder.opened():
    replacement.restore(pathlib.Path({file!r}))
def state():
    return database_copy.applied_migrations("default"), connection.introspection.table_names()
before = state()
post_migrate.connect(lambda **signal: 1 / 0, weak=False)
try:
    data_folder.prepare(print)
except ZeroDivisionError:
    print("As it was:", state() == before)
"""


def test_a_restore_killed_before_it_stored_the_key_is_finished_by_the_next_start(played, copy):
    (copy.data / "secret_key").write_text("another site's key, " * 3)

    copy.run("shell", "-c", RESTORE_AND_DIE.format(file=str(played.backup)), code=9)
    assert list(copy.data.glob("*.partial/backup.sqlite3"))

    with copy.server:
        assert (copy.data / "secret_key").read_text() == (played.data / "secret_key").read_text()
        assert not list(copy.data.glob("*.partial*"))


@pytest.mark.parametrize("postgres", [False, True])
def test_an_upgrade_that_fails_at_its_last_step_changes_nothing(tmp_path, request, postgres):
    url = request.getfixturevalue("cluster").new_database() if postgres else ""
    site, release = Site(tmp_path, DATABASE_URL=url), tmp_path / "release"
    release.write_bytes(gzip.decompress((RELEASES / "0.1.0.sqlite3.gz").read_bytes()))

    said = site.run("shell", "-c", UPGRADE_AND_FAIL.format(file=str(release)))

    assert "As it was: True" in said
    assert not list(site.data.glob("backups/*"))
