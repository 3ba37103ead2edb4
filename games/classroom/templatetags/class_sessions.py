from django import template

from games.classroom import lessons_held
from games.classroom.models import ClassSession
from sleepingqueens.accounts.models import Classroom

register = template.Library()
register.filter(lessons_held.last_lesson)


@register.filter
def open_session(classroom: Classroom) -> ClassSession | None:
    return classroom.sessions.filter(ended_at=None).first()
