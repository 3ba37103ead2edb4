from django import template

from games.classroom.models import ClassSession
from sleepingqueens.accounts.models import Classroom

register = template.Library()


@register.filter
def latest_session(classroom: Classroom) -> ClassSession | None:
    return classroom.sessions.order_by("opened_at").last()
