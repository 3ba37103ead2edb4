"""A class's finished sessions."""

from django.db.models import Exists, OuterRef, QuerySet

from games.classroom.models import ClassSession, Participant
from sleepingqueens.accounts.models import Classroom


def lessons_held(classroom: Classroom) -> QuerySet[ClassSession]:
    """Those that were started, newest first."""
    return classroom.sessions.exclude(started_at=None).exclude(ended_at=None).order_by("-opened_at")


def last_lesson(classroom: Classroom) -> ClassSession | None:
    """A false start, in which nobody answered anything, does not hide the lesson before it."""
    answered = Participant.objects.filter(session=OuterRef("pk")).exclude(answer_ids=[])
    held = lessons_held(classroom)
    return held.filter(Exists(answered)).first() or held.first()
