"""The jobs that are killed, and what must be true afterwards. Each sets up its own site."""

import gzip
import shutil
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

import time_machine
from django.db import connection
from django.utils import timezone

from benchmarks.crashes.commands import Command
from benchmarks.crashes.site import Site, holds_anything, is_sound, rows_of_backup
from games.queens_table.kind import QUEENS
from games.tables.new_game import bot_seat, child_seat, start_game
from lessons.maths.facts import Fact
from lessons.models import Attempt, Outcome, Source
from lessons.recording import record
from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.backups import replacement
from sleepingqueens.conf import secret_key
from sleepingqueens.database import writing
from tests.sites.store_release import RELEASES

COMMANDS = "sleepingqueens.management.commands"
SERVE = ("serve", "--port", 0)


@dataclass
class Job:
    start: Callable[[], Command]
    # Told whether the work had finished. Returns what became of it, or raises AssertionError.
    check: Callable[[bool], str]


@writing()
def appoint_an_admin() -> None:
    """Or each start would store a new set-up link."""
    Adult.objects.update(is_admin=True)


def upgrade(site: Site) -> Job:
    """From the oldest release's stored site."""
    oldest = site.folder / "release.sqlite3"
    oldest.write_bytes(gzip.decompress(min(RELEASES.glob("*.gz")).read_bytes()))
    replacement.restore(oldest)
    shutil.rmtree(site.data / "backups")
    put_back = site.snapshot("release")
    columns, before, migrated_before = site.columns(), site.rows(), site.migrations()
    site.starts()
    upgraded, migrated = site.columns(), site.migrations()
    assert migrated > migrated_before, "There is nothing to upgrade"
    kept = {
        table: [name for name in names if name in upgraded[table]]
        for table, names in columns.items()
        if table in upgraded
    }
    after = site.rows(kept)
    saved = rows_of_backup(*site.data.glob("backups/*"))

    def start() -> Command:
        put_back()
        return site.command(*SERVE, work="sleepingqueens.management.data_folder.migrate")

    def check(finished: bool) -> str:
        undone = site.migrations() != migrated
        if undone:
            assert not finished, "A finished upgrade was lost"
            state = site.migrations(), site.columns(), site.rows()
            assert state == (migrated_before, columns, before), "The upgrade was left half done"
        site.starts()
        assert (site.migrations(), site.columns(), site.rows(kept)) == (migrated, upgraded, after)
        copies = list(site.data.glob("backups/*.sqlite3"))
        assert copies, "There is no backup from before the upgrade"
        assert all(rows_of_backup(file) == saved for file in copies), "A backup is not the old data"
        return "undone, then finished by the next start" if undone else "done"

    return Job(start, check)


def backup(site: Site) -> Job:
    elsewhere = site.folder / "elsewhere"
    target, before = elsewhere / "copy.sqlite3", site.rows()
    whole = rows_of_backup(_backed_up(site, "whole"))

    def start() -> Command:
        shutil.rmtree(elsewhere, ignore_errors=True)
        elsewhere.mkdir()
        return site.command("backup", target, work=f"{COMMANDS}.backup.back_up")

    def check(finished: bool) -> str:
        site.starts()
        assert site.rows() == before, "The site's data changed"
        strays = [file for file in elsewhere.iterdir() if file != target and holds_anything(file)]
        assert not strays, f"Left behind: {strays}"
        if not target.exists():
            assert not finished, "A finished backup is missing"
            return "no file"
        assert is_sound(target)
        assert rows_of_backup(target) == whole, "The backup is not whole"
        return "a whole file"

    return Job(start, check)


def restore(site: Site) -> Job:
    source, restored = _backed_up(site, "source"), (site.rows(), site.key)
    with writing():
        Child.objects.update(display_name="Later")
    _answer(list(Child.objects.all()[:4]))
    secret_key.create(site.data)
    saved = rows_of_backup(_backed_up(site, "saved"))
    put_back, present = site.snapshot("present"), (site.rows(), site.key)

    def start() -> Command:
        put_back()
        return site.command("restore", source, work=f"{COMMANDS}.restore.restore")

    def check(finished: bool) -> str:
        site.starts()
        state = site.rows(), site.key
        if state == present and not finished:
            return "the data as it was"
        assert state == restored, "The site is neither as it was nor as the backup has it"
        assert rows_of_backup(*site.data.glob("backups/before-restore-*")) == saved
        return "the backup's data"

    return Job(start, check)


def housekeeping(site: Site) -> Job:
    """Retention has games and answers to delete, and the day's copy is due."""
    children = list(Child.objects.all())
    with time_machine.travel(timezone.now() - timedelta(days=1000)):
        old = _answer(children[:8])
    _answer(children[:4])
    to_keep = set(Attempt.objects.exclude(pk__in=old).values_list("pk", flat=True))
    put_back = site.snapshot("untidy")

    def start() -> Command:
        put_back()
        return site.command(*SERVE, work="sleepingqueens.housekeeping.run_all", chores=True)

    def check(finished: bool) -> str:
        site.starts()
        site.run("verify")
        left = set(Attempt.objects.values_list("pk", flat=True))
        connection.close()
        assert to_keep <= left, "An answer was lost"
        assert not (finished and left - to_keep), "Old answers outlived the chores"
        return {0: "all", len(old): "no"}.get(len(left - to_keep), "some") + " old answers deleted"

    return Job(start, check)


def _backed_up(site: Site, name: str) -> Path:
    file = site.folder / f"{name}.sqlite3"
    site.run("backup", file)
    return file


@writing()
def _answer(children: list[Child]) -> list[int]:
    attempts = []
    for child in children:
        seats = [child_seat(child), bot_seat("sleepy")]
        activity = start_game(QUEENS, QUEENS.default_rules(), seats, seed=5).game.activity_id
        for fact in map(Fact.from_key, ("2+3", "4+4", "6+1")):
            said = {"fact": fact, "text": f"{fact.text} = {fact.result}", "outcome": Outcome.RIGHT}
            attempts.append(record(child, activity, Source.TURN_QUESTION, uuid.uuid4(), **said).pk)
    return attempts


JOBS = {job.__name__: job for job in (housekeeping, backup, restore, upgrade)}
