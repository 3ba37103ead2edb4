"""The demo's own time, so that its weeks of play are dated in the past."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta, tzinfo
from unittest.mock import patch


class Clock:
    """Stands still until it is moved."""

    def __init__(self, moment: datetime) -> None:
        self.move_to(moment)

    def move_to(self, moment: datetime) -> None:
        self.moment = moment.astimezone(UTC)

    def shift(self, by: timedelta) -> None:
        self.moment += by

    def now(self, tz: tzinfo) -> datetime:
        return self.moment.astimezone(tz)


@contextmanager
def put_back_to(moment: datetime) -> Iterator[Clock]:
    """Every stored time comes from Django's `timezone.now`, which reads this clock meanwhile."""
    clock = Clock(moment)
    # Fields hold the function itself as their default, so replacing that would miss them.
    with patch("django.utils.timezone.datetime", clock):
        yield clock
