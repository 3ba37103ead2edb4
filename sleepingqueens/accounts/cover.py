"""A substitute's link: one class's sessions for one day, with no account."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.contrib.sessions.backends.base import SessionBase
from django.db.models import QuerySet
from django.http import HttpRequest
from django.middleware.csrf import rotate_token
from django.utils import timezone

from sleepingqueens.accounts import invitations
from sleepingqueens.accounts.models import Adult, Classroom, Invitation
from sleepingqueens.accounts.sessions import close_streams_holding, end_session
from sleepingqueens.database import writing

KEY = "cover"


def links_of(classroom: Classroom) -> QuerySet[Invitation]:
    return _unexpired().filter(classroom=classroom).order_by("starts_at")


@writing(alone=True)
def issue(classroom: Classroom, day: date, by: Adult) -> Invitation:
    """A day has one link."""
    start, end = (
        datetime.combine(each, time.min, ZoneInfo(classroom.time_zone))
        for each in (day, day + timedelta(1))
    )
    return links_of(classroom).filter(starts_at=start).first() or invitations.issue_for_keeping(
        invitations.Purpose.COVER,
        classroom=classroom,
        created_by=by,
        starts_at=start,
        expires_at=end,
    )


def cancel(classroom: Classroom, link_id: int) -> None:
    with writing():
        links_of(classroom).filter(pk=link_id).delete()
    close_streams_holding(KEY, link_id)


def take_up(request: HttpRequest, link: Invitation) -> None:
    """Whoever was signed in at this browser is signed out."""
    end_session(request)
    rotate_token(request)
    request.session[KEY] = link.pk
    request.session.set_expiry(link.expires_at)


def link_at(session: SessionBase) -> Invitation | None:
    """The one that this browser holds, while it is good."""
    if KEY not in session:
        return None
    today = _unexpired().filter(pk=session[KEY], starts_at__lte=timezone.now())
    return today.select_related("classroom", "created_by").first()


def _unexpired() -> QuerySet[Invitation]:
    return Invitation.objects.filter(
        purpose=invitations.Purpose.COVER,
        expires_at__gt=timezone.now(),
        classroom__archived_at=None,
    )
