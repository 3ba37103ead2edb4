"""Starting, pausing and ending a session, and enforcing its stored times."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.classroom import deals, flights, put_back, streams
from games.classroom.models import ClassSession, Flying, SessionTable, Stage
from games.classroom.participants import note_participants
from games.tables import host_controls
from sleepingqueens.classes import door
from sleepingqueens.database import writing
from sleepingqueens.db import batches

LAST_ROUND_LASTS = timedelta(minutes=3)
STARS_ARE_SHOWN = timedelta(minutes=2)
# A session left unstarted or paused must not keep sign-in open, or children from other games.
FORGOTTEN_AFTER = timedelta(hours=2)
TABLES_DEALT_AT_ONCE = 15


@contextmanager
def locked(session_id: UUID) -> Iterator[ClassSession]:
    """Games are locked after their session, never before it."""
    with writing():
        if (session := ClassSession.objects.lock(session_id)) is None:
            raise ClassSession.DoesNotExist
        yield session


def start(session: ClassSession) -> None:
    comes_in_turns = session.flight == Flying.STATIONS
    if session.stage is Stage.JOINING and (comes_in_turns or deals.parties_of(session)):
        session.started_at = timezone.now()
        session.ends_at = session.started_at + timedelta(minutes=session.minutes)
        _save(session)
        if not session.flight:
            _lay_tables(session)


def end_warm_up(session: ClassSession) -> None:
    if session.flight == Flying.WARM_UP and session.is_flying and session.stage is Stage.PLAYING:
        session.warmed_up = True
        _save(session)
        flights.let_go(session)
        _lay_tables(session)


def _lay_tables(session: ClassSession) -> None:
    tables = deals.seat_everyone(session)
    for table in tables[:TABLES_DEALT_AT_ONCE]:
        deals.deal(session, table)
    if later := tables[TABLES_DEALT_AT_ONCE:]:
        transaction.on_commit(partial(_deal_one_by_one, session, later))


def _deal_one_by_one(session: ClassSession, tables: list[SessionTable]) -> None:
    """Other classes move in between. After a crash, the children's pages ask for their deals."""
    for table in tables:
        with batches.unhurried(), locked(session.pk) as fresh:
            deals.deal_if_waiting(fresh, table.pk)
    streams.publish_room(session)


def pause(session: ClassSession) -> None:
    if session.stage in (Stage.PLAYING, Stage.LAST_ROUND):
        session.paused_at = timezone.now()
        _save(session)
        for game in deals.running_games(session):
            host_controls.pause(game)


def resume(session: ClassSession) -> None:
    if session.stage is Stage.PAUSED:
        session.ends_at, session.paused_at = timezone.now() + session.time_left, None
        _save(session)
        for game in deals.running_games(session):
            host_controls.resume(game)


def end(session: ClassSession) -> None:
    if session.stage is not Stage.ENDED:
        session.ended_at = timezone.now()
        _save(session)
        door.close_door(session.classroom)
        for game in deals.running_games(session):
            host_controls.call_time(game, at_once=True)
        flights.let_go(session)
        note_participants(session)


def sign_out(session: ClassSession) -> None:
    """For the devices that did not sign themselves out from the page of stars."""
    if session.ended_at and not session.signed_out:
        session.signed_out = True
        _save(session)
        door.sign_out_devices(session.classroom, before=session.ended_at)
        session.members.update(device="")


def enforce(session: ClassSession) -> ClassSession:
    """Does whatever the clock says is due. Anybody may ask; it writes only when something is."""
    if _due(session) is None:
        return session
    with locked(session.pk) as fresh:
        while step := _due(fresh):
            step(fresh)
    return fresh


def enforce_all() -> None:
    for session in list(ClassSession.objects.filter(signed_out=False)):
        enforce(session)


def _due(session: ClassSession) -> Callable[[ClassSession], None] | None:
    now = timezone.now()
    if put_back.is_ahead_of_the_clock(session):
        return _follow_the_clock
    if session.ended_at:
        shown = now - session.ended_at >= STARS_ARE_SHOWN
        return sign_out if shown and not session.signed_out else None
    if session.stage in (Stage.JOINING, Stage.PAUSED):
        return end if now - (session.paused_at or session.opened_at) >= FORGOTTEN_AFTER else None
    if session.is_flying:
        if session.time_left <= timedelta():
            return end
        return end_warm_up if session.has_tables and flights.has_warmed_up(session) else None
    if session.deals:
        return None
    playing = session.tables.filter(game__isnull=False, game__finished_at=None).exists()
    if not playing or session.time_left <= -LAST_ROUND_LASTS:
        return end
    return _call_time if session.time_left <= timedelta() and not session.time_called else None


def _follow_the_clock(session: ClassSession) -> None:
    put_back.shift_times(session)
    _save(session)
    if session.stage in (Stage.PLAYING, Stage.LAST_ROUND):
        # Thinking time is stored as a deadline too, and a pause starts it afresh.
        for game in deals.running_games(session):
            host_controls.pause(game)
            host_controls.resume(game)


def _call_time(session: ClassSession) -> None:
    session.time_called = True
    _save(session)
    for game in deals.running_games(session):
        host_controls.call_time(game)


def _save(session: ClassSession) -> None:
    session.save()
    streams.publish_room(session)
