"""A session's flights: sending children up, and letting them go. The session must be locked."""

from collections import Counter
from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from games.classroom.flock import Flyer, Place, flock_of, pulling
from games.classroom.members import members_of, plans_today
from games.classroom.models import ClassFlight, ClassSession, Flying, Stage
from lessons.flights import departures
from lessons.flights.models import Flight

# For each child who has to wait for a shared tablet.
WARM_UP_TURN = timedelta(minutes=4, seconds=30)
SUN_IS_SHOWN = timedelta(seconds=10)


def still_to_fly(flock: list[Flyer]) -> list[Flyer]:
    """Whoever is already in the air comes first."""
    due = [each for each in flock if each.place in (Place.FLYING, Place.WAITING)]
    return sorted(due, key=lambda each: each.place is not Place.FLYING)


def flight_on(session: ClassSession, device: str, again: str = "") -> Flight | None:
    """Of the next child at this device to fly. `again` names one who has landed and asks to."""
    if not session.is_flying or session.stage is not Stage.PLAYING:
        return None
    here = [each for each in flock_of(session) if each.device == device]
    more = [each for each in here if str(each.child_id) == again]
    due = still_to_fly(here) or (more if session.flight != Flying.STATIONS else [])
    return _flight_of(session, due[0].child_id) if due else None


def aloft_in(session: ClassSession) -> list[Flight]:
    return list(Flight.objects.filter(in_class__session=session, landed_at=None))


def let_go(session: ClassSession) -> None:
    """A flight that was cut short is the child's own from now on, to finish that day."""
    Flight.objects.filter(in_class__session=session).update(host_url="", host_stream="")


def has_warmed_up(session: ClassSession) -> bool:
    """Everybody has landed and seen the sun, or the tables would be left too little time."""
    flock = pulling(session, flock_of(session))
    turns = max(Counter(each.device for each in flock if each.device).values(), default=1)
    length = timedelta(minutes=session.minutes)
    if length - session.time_left >= min(turns * WARM_UP_TURN, length / 2):
        return True
    shown_by = timezone.now() - SUN_IS_SHOWN
    return bool(flock) and all(each.landed_at and each.landed_at <= shown_by for each in flock)


def _flight_of(session: ClassSession, child_id: UUID) -> Flight:
    own = Flight.objects.filter(in_class__session=session, child=child_id, landed_at=None)
    if flight := own.first():
        return flight
    member = members_of(session).get(child=child_id)
    host = session.waiting_url, f"/live/pupils/{session.pk}"
    flight = departures.take_off(member.child, plans_today(session, [member])[child_id], host=host)
    ClassFlight.objects.create(session=session, flight=flight)
    return flight
