"""A free tablet calls the next child who has not flown today. The session must be locked."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.classroom import streams
from games.classroom.flock import Place, flock_of
from games.classroom.members import members_of
from games.classroom.models import ClassSession, Member

# Then the tablet gives up on them, and they go to the back of the queue.
CALL_LASTS = timedelta(seconds=45)
_TO_CALL = (Place.AWAY, Place.CALLED, Place.MISSED_CALL)


def call(session: ClassSession, tablet: str, not_here: str = "") -> Member | None:
    """No two tablets call one child. `not_here` names the one who was called, to pass over."""
    now = timezone.now()
    waiting = [each.member_id for each in flock_of(session) if each.place in _TO_CALL]
    members = members_of(session).filter(pk__in=waiting)
    called = members.filter(called_to=tablet, called_until__gt=now).first()
    if called and str(called.child_id) != not_here:
        return called
    session.members.filter(called_to=tablet, called_until__gt=now).update(called_until=now)
    uncalled = members.exclude(called_until__gt=now)
    member = uncalled.order_by("calls", "child__display_name", "pk").first()
    if member:
        session.members.filter(pk=member.pk).update(
            calls=F("calls") + 1, called_to=tablet, called_until=now + CALL_LASTS
        )
        streams.publish_arrival(session)
    return member
