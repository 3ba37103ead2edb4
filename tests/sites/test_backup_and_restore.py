import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest

from benchmarks.school.choosing import must_act
from tests.sites.site import Site, Tablet


def change(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(statement)


def play_on(site, played):
    with site.server:
        tablets = [Tablet(site.server, session, played.address) for session in played.sessions]
        next(tablet for tablet in tablets if must_act(tablet.frame())).make_a_move()
    assert "Differences: 0" in site.run("verify")


def test_a_restored_site_has_every_row_and_plays_on_with_the_same_sign_ins(played, tmp_path):
    site = Site(tmp_path)

    site.run("restore", played.backup)

    assert played.contents["lessons.Attempt"]
    assert site.rows() == played.contents
    play_on(site, played)


def test_a_site_moves_to_postgresql_and_back(played, cluster, tmp_path):
    there, back = Site(tmp_path / "there", DATABASE_URL=cluster.new_database()), Site(tmp_path)

    there.run("restore", played.backup)
    assert there.rows() == played.contents
    play_on(there, played)
    there.run("backup", tmp_path / "back.sqlite3")
    back.run("restore", tmp_path / "back.sqlite3")

    assert back.rows() == there.rows() != played.contents


def test_a_daily_copy_is_restored_over_the_postgresql_site_that_made_it(played, cluster, tmp_path):
    url = cluster.new_database()
    site = Site(tmp_path, DATABASE_URL=url)
    site.run("restore", played.backup)
    site.python("daily.keep()", "from sleepingqueens.backups import daily")
    with psycopg.connect(url) as database:
        database.execute("UPDATE accounts_child SET display_name = 'Later'")

    site.run("restore", *site.data.glob("backups/daily-*"))

    (saved,) = site.data.glob("backups/before-restore-*")
    assert b"Later" in saved.read_bytes()
    assert site.rows() == played.contents


def test_a_damaged_database_makes_no_daily_copy_to_push_out_a_sound_one(copy):
    with closing(sqlite3.connect(copy.data / "db.sqlite3")) as database:
        where = "SELECT rootpage FROM sqlite_master WHERE name = 'lessons_attempt'"
        (page,) = database.execute(where).fetchone()
    with (copy.data / "db.sqlite3").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"noise" * 99)

    said = copy.run("shell", "-c", "import sleepingqueens.backups.daily as d; d.keep()", code=1)

    assert "malformed" in said
    assert not list(copy.data.glob("backups/*"))


def test_restoring_keeps_the_data_it_replaces(played, copy):
    change(copy.data / "db.sqlite3", "UPDATE accounts_child SET display_name = 'Later'")

    copy.run("restore", played.backup)

    (saved,) = (copy.data / "backups").glob("before-restore-*")
    assert b"Later" in saved.read_bytes()
    assert copy.rows() == played.contents


FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (NULL, 'games', '9999_later', '2099-01-01')"


@pytest.mark.parametrize("fault", ["text", "cut short", "newer"])
def test_an_unusable_backup_is_refused_and_nothing_changes(played, copy, tmp_path, fault):
    file = tmp_path / "bad"
    shutil.copy(played.backup, file)
    if fault == "newer":
        change(file, FROM_THE_FUTURE)
    else:
        file.write_bytes(b"Ada, Ben" * 99 if fault == "text" else file.read_bytes()[:50_000])
    before = (copy.data / "db.sqlite3").read_bytes()

    said = copy.run("restore", file, code=1)

    assert said.count("\n") == 1
    assert ("newer release" if fault == "newer" else "not a whole") in said
    assert (copy.data / "db.sqlite3").read_bytes() == before


def test_data_from_a_newer_release_is_not_served_or_touched(copy):
    change(copy.data / "db.sqlite3", FROM_THE_FUTURE)
    before = (copy.data / "db.sqlite3").read_bytes()

    assert "newer release" in copy.run("serve", "--port", 0, code=1)
    assert (copy.data / "db.sqlite3").read_bytes() == before


def test_a_backup_overwrites_nothing(played):
    assert "exists already" in played.run("backup", played.backup, code=1)


@pytest.mark.parametrize(("command", "problem"), [("backup", "write"), ("restore", "read")])
def test_a_file_out_of_reach_is_named(copy, tmp_path, command, problem):
    file = tmp_path / ("too long " * 40)
    assert copy.run(command, file, code=1).startswith(f"Cannot {problem} {file}: ")


def test_backups_into_a_folder_get_names_of_their_own(played, tmp_path):
    for _ in range(2):
        played.run("backup", tmp_path)
    assert len(list(tmp_path.glob("sleepingqueens-20*.sqlite3"))) == 2


@pytest.mark.parametrize("sound_bytes", [0, 5000])
def test_a_damaged_database_is_set_aside_and_replaced(played, copy, sound_bytes):
    file = copy.data / "db.sqlite3"
    damaged = file.read_bytes()[:sound_bytes] + b"noise" * 9000
    file.write_bytes(damaged)
    assert "sleepingqueens restore" in copy.run("verify", code=1)

    copy.run("restore", played.backup)

    (saved,) = (copy.data / "backups").glob("damaged-*.sqlite3")
    assert saved.read_bytes() == damaged
    assert copy.rows() == played.contents


def test_a_running_site_is_not_restored_migrated_or_served_again(played, copy):
    with copy.server:
        assert "Stop it before" in copy.run("restore", played.backup, code=1)
        assert "Stop it before" in copy.run("migrate", code=1)
        assert "already running" in copy.run("serve", "--port", 0, code=1)
    assert not list(copy.data.glob("backups/before-*"))


def test_djangos_own_migrate_makes_a_backup_too(copy):
    said = copy.run("migrate", "sessions", "zero")

    (saved,) = (copy.data / "backups").glob("before-upgrade-*")
    assert str(saved) in said
    change(saved, "SELECT * FROM django_session")
    assert "earlier release" in copy.run("verify", code=1)


@pytest.mark.parametrize(
    ("options", "statement", "reason"),
    [
        ([], "CREATE TABLE library_loans (id int)", "something else's tables"),
        (["--encoding=SQL_ASCII", "--template=template0"], "SELECT 1", "--encoding UTF8"),
    ],
)
def test_a_postgresql_database_that_is_not_fit_is_left_alone(
    played, cluster, tmp_path, options, statement, reason
):
    url = cluster.new_database(*options)
    site, tables = Site(tmp_path, DATABASE_URL=url), "SELECT count(*) FROM pg_tables"
    with psycopg.connect(url, autocommit=True) as database:
        database.execute(statement)
        before = database.execute(tables).fetchone()

        assert reason in site.run("restore", played.backup, code=1)
        assert reason in site.run("serve", "--port", 0, code=1)
        assert database.execute(tables).fetchone() == before
