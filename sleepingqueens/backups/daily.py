"""The copy that `serve` makes of the site each day, and the rotation that deletes it again."""

import logging
import multiprocessing
import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import django
from django.conf import settings
from django.db import connection
from django.utils import timezone

from sleepingqueens.backups import drafts
from sleepingqueens.backups.files import TIME_IN_NAME, back_up, own_folder, place_for

STEM = "daily"
# A copy leaves at least this free, or as much again as its own size if that is more.
SPARE_BYTES = 500 * 1024**2

logger = logging.getLogger(__name__)


class Copy(NamedTuple):
    made_at: datetime
    file: Path


def copies() -> list[Copy]:
    """The newest first. Those that the clock says are not made yet come last."""
    found = []
    for file in own_folder().glob(f"{STEM}-*.sqlite3"):
        # A copy that somebody has renamed is theirs.
        with suppress(ValueError):
            made_at = datetime.strptime(file.stem, f"{STEM}-{TIME_IN_NAME}").replace(tzinfo=UTC)
            found.append(Copy(made_at, file))
    return sorted(found, key=lambda copy: (_age(copy) >= timedelta(), copy), reverse=True)


def keep() -> None:
    """Makes today's copy if there is none, and deletes those whose time is up."""
    from sleepingqueens.accounts.models import Adult  # A spawned process loads this module first.
    from sleepingqueens.clock import guard

    drafts.clear_abandoned()
    jump = guard.unconfirmed_jump()
    spared = [copy for copy in copies() if jump and copy.made_at <= jump.latest_believed]
    try:
        due = timedelta() not in map(_age, copies())
        if due and settings.DAILY_COPIES and Adult.objects.exists():
            _make_one(spared)
    finally:
        for copy in _expired([copy for copy in copies() if copy not in spared]):
            copy.file.unlink(missing_ok=True)


def has_room() -> bool:
    return _bytes_short() <= 0


def _age(copy: Copy) -> timedelta:
    return timezone.now().astimezone(UTC).date() - copy.made_at.date()


def _expired(found: list[Copy]) -> list[Copy]:
    days: int = settings.DAILY_COPIES
    old = {copy for copy in found if _age(copy).days >= days} | set(found[days:])
    if old:
        old |= {copy for copy in found if _age(copy) < timedelta()}
    # If no newer copy can be made, the site may be in just the trouble that the last one is for.
    return [copy for copy in found[1 if days else 0 :] if copy in old]


def _bytes_short() -> int:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            if connection.vendor == "sqlite"
            else "SELECT pg_database_size(current_database())"
        )
        size: int = cursor.fetchone()[0]
    return size + max(size, SPARE_BYTES) - shutil.disk_usage(settings.DATA_DIR).free


def _make_one(spared: list[Copy]) -> None:
    older = [copy.file for copy in copies()[1:] if copy not in spared]
    if _bytes_short() > sum(file.stat().st_size for file in older):
        logger.warning("No daily copy was made: the data folder's disk has too little room.")
        return
    while older and not has_room():
        older.pop().unlink()
    _back_up_gently(place_for(STEM))


def _back_up_gently(target: Path) -> None:
    if connection.vendor == "sqlite":
        back_up(target, checked=True)
        return
    # Copying row by row is all Python, and would take the interpreter from the moves.
    context = multiprocessing.get_context("spawn")
    process = context.Process(target=_back_up_apart, args=[target], daemon=True)
    process.start()
    process.join()
    if process.exitcode:
        logger.error("No daily copy was made: its process ended with code %d.", process.exitcode)


def _back_up_apart(target: Path) -> None:
    django.setup()
    try:
        with suppress(KeyboardInterrupt):
            back_up(target)
    except Exception:
        # Through the log, which leaves out an error's text: it may quote a child's name.
        logger.exception("The daily copy failed")
