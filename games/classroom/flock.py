"""How far each child of a flying session has got, and so how high the sun stands."""

from collections import defaultdict
from datetime import datetime, timedelta
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple
from uuid import UUID
from zoneinfo import ZoneInfo

from django.utils import timezone

from games.classroom.models import ClassFlight, ClassSession, Flying, Member, Stage
from games.classroom.needs import Answer, Need, need_in
from lessons.flights import logbook
from lessons.flights.models import Mark

# A page sends what it holds at least every 25 seconds.
IDLE_AFTER = timedelta(seconds=75)
# The last tower is still to be woken.
_ALMOST = 0.98
_ANSWERS = {
    Mark.RIGHT: Answer(True),
    Mark.HELPED: Answer(True, helped=True),
    Mark.MISSED: Answer(False),
    Mark.GUESSED: Answer(False, milliseconds=0),
}


class Place(StrEnum):
    AWAY = "away"
    CALLED = "called"
    # Called to a station, and did not come.
    MISSED_CALL = "missed_call"
    WAITING = "waiting"
    FLYING = "flying"
    LANDED = "landed"
    REMOVED = "removed"


class Flown(NamedTuple):
    child_id: UUID
    flown: int
    distance: int
    stars: int
    latest: str
    started_at: datetime
    answered_at: datetime | None
    landed_at: datetime | None


class Flyer(NamedTuple):
    member_id: int
    child_id: UUID
    name: str
    avatar: str
    wrong_tries: int | None
    device: str
    place: Place
    # Of their own distance.
    share: float
    stars: int
    need: Need | None
    landed_at: datetime | None


def flock_of(session: ClassSession) -> list[Flyer]:
    """Every pupil, by name. At stations, a flight anywhere that day counts as landed."""
    now, flights = timezone.now(), defaultdict(list)
    for row in ClassFlight.objects.progress_in(session.pk):
        flights[row[0]].append(Flown(*row))
    members = Member.objects.for_flock(session.pk)
    elsewhere = {}
    if session.flight == Flying.STATIONS:
        midnight = logbook.last_midnight(ZoneInfo(session.classroom.time_zone))
        elsewhere = logbook.landings((row[1] for row in members), midnight)
    flock = []
    for row in members:
        member_id, child_id, name, avatar, device, removed, seen_at, called_until, tries = row
        own = flights[child_id]
        landings = [each.landed_at for each in own if each.landed_at] or elsewhere.get(child_id)
        aloft = next((each for each in own if not each.landed_at), None)
        if removed or landings:
            place = Place.LANDED if landings else Place.REMOVED
        elif device:
            place = Place.FLYING if aloft else Place.WAITING
        elif called_until and (called_until > now or not seen_at):
            place = Place.CALLED if called_until > now else Place.MISSED_CALL
        else:
            place = Place.AWAY
        share = 1 if landings else min(aloft.flown / aloft.distance, _ALMOST) if aloft else 0
        need = _need(aloft, now) if aloft and device and session.stage is Stage.PLAYING else None
        stars, landed_at = sum(each.stars for each in own), landings[0] if landings else None
        who = member_id, child_id, name, avatar, tries, "" if removed else device
        flock.append(Flyer(*who, place, share, stars, need, landed_at))
    return flock


def pulling(session: ClassSession, flock: list[Flyer]) -> list[Flyer]:
    """Those whom the sun waits for. At stations, a child is present until they miss a call."""
    present = {Place.WAITING, Place.FLYING, Place.LANDED}
    if session.flight == Flying.STATIONS:
        present |= {Place.AWAY, Place.CALLED}
    return [each for each in flock if each.place in present]


def sun_height(session: ClassSession, flock: list[Flyer]) -> int:
    """In hundredths. The slowest child counts for as much as the quickest."""
    return int(100 * fmean([each.share for each in pulling(session, flock)] or [0]))


def _need(flight: Flown, now: datetime) -> Need | None:
    if now - (flight.answered_at or flight.started_at) > IDLE_AFTER:
        return Need.IDLE
    return need_in([_ANSWERS[Mark(each)] for each in reversed(flight.latest)])
