"""The session that a child at this browser should be in."""

from games.classroom import lifecycle, put_back, tablets
from games.classroom.models import ClassSession
from sleepingqueens.accounts.visitor import Visitor


def session_url_for(visitor: Visitor) -> str | None:
    """An open session of their class, or one that has ended and has stars to show them."""
    classroom_id = tablets.class_of(visitor) if visitor.playing_ids else None
    if classroom_id is None:
        return None
    sessions = ClassSession.objects.filter(
        classroom=classroom_id, classroom__children__in=visitor.playing_ids, signed_out=False
    )
    session = sessions.order_by(*put_back.OPEN_ONE_LAST).last()
    if session is None:
        return None
    session = lifecycle.enforce(session)
    if session.ended_at and not session.members.filter(device=visitor.device).exists():
        return None
    return session.waiting_url
