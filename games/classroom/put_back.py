"""Keeping a session's time when the server's clock is put back."""

from datetime import datetime, timedelta

from django.db.models import F, Max
from django.db.models.functions import Least
from django.utils import timezone

from games.classroom.models import ClassSession, Stage
from games.models import Move

# Several servers' clocks never quite agree.
TOLERANCE = timedelta(seconds=30)
# An order that holds even if the open session is dated before an earlier one.
OPEN_ONE_LAST = (F("ended_at").asc(nulls_last=True),)


def is_ahead_of_the_clock(session: ClassSession) -> bool:
    """It reads no row, so it misses a step that is shorter than the time played so far."""
    return not session.signed_out and _latest_time(session) > timezone.now() + TOLERANCE


def shift_times(session: ClassSession) -> None:
    """As if the last thing that happened in it had happened just now."""
    latest = _latest_time(session)
    if session.ends_at and session.stage in (Stage.PLAYING, Stage.LAST_ROUND):
        # Moves made before an earlier step are dated beyond the end, and say nothing of this one.
        moves = Move.objects.filter(game__deal__table__session=session, at__lte=session.ends_at)
        latest = max(latest, moves.aggregate(at=Max("at"))["at"] or latest)
        latest = max(latest, session.ends_at) if session.time_called else latest
    now = timezone.now()
    step = latest - now
    # Or the end of the session would leave these devices signed in.
    session.classroom.sign_ins.filter(at__gt=now).update(at=Least(F("at") - step, now))
    for name in ("opened_at", "started_at", "ends_at", "paused_at", "ended_at"):
        if time := getattr(session, name):
            setattr(session, name, time - step)


def _latest_time(session: ClassSession) -> datetime:
    """The clock has read at least this. `ends_at` less the length is the start plus any pauses."""
    resumed = session.ends_at and session.ends_at - timedelta(minutes=session.minutes)
    return max(filter(None, (session.opened_at, resumed, session.paused_at, session.ended_at)))
