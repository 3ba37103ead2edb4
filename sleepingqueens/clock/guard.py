"""Noticing that the clock has jumped so far ahead that nothing should be deleted on its word."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Max, Min
from django.utils import timezone

from sleepingqueens.accounts.models import Adult
from sleepingqueens.clock.models import Reading
from sleepingqueens.database import writing
from sleepingqueens.housekeeping import DateInDoubt

# Longer than any school holiday, and shorter than a mistyped year.
LONGEST_GAP = timedelta(days=183)
NOTED_EVERY = timedelta(minutes=30)


class Jump(NamedTuple):
    since: datetime
    to: datetime

    @property
    def latest_believed(self) -> datetime:
        return self.since + LONGEST_GAP


def unconfirmed_jump() -> Jump | None:
    """It ends when the admin confirms the date, or the clock is put right."""
    jump = Jump(_noted() or _last_sign_of_use(), timezone.now())
    return jump if jump.to > jump.latest_believed else None


def read_the_clock() -> Jump | None:
    """Notes the time if it can be believed, and otherwise returns the jump."""
    jump, noted = unconfirmed_jump(), _noted()
    believed = jump.since if jump else timezone.now()
    if noted is None or abs(believed - noted) > NOTED_EVERY:
        # On a full disk the site must still start, and a jump must still be reported.
        with suppress(OperationalError):
            believe(believed)
    return jump


def check_the_date() -> None:
    try:
        jump = read_the_clock()
    except OperationalError as error:
        raise DateInDoubt("The database is away, so the date cannot be checked.") from error
    if jump:
        raise DateInDoubt(
            f"The date has jumped from {jump.since.date()} to {jump.to.date()}. Nothing is deleted "
            "for being old until the clock is put right, or the admin confirms the date on Admin."
        )


@writing()
def believe(time: datetime) -> None:
    Reading.objects.update_or_create(pk=1, defaults={"at": time})


def _noted() -> datetime | None:
    return Reading.objects.values_list("at", flat=True).first()


def _last_sign_of_use() -> datetime:
    """For data that has no reading: a new site's, or release 0.1.0's."""
    signed_in: datetime | None = Adult.objects.aggregate(at=Max("last_login"))["at"]
    set_up: datetime = MigrationRecorder(connection).migration_qs.aggregate(at=Min("applied"))["at"]
    return signed_in or set_up
