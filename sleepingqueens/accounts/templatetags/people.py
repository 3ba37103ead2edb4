from django import template
from django.http import HttpRequest

from .. import access
from ..models import Child
from ..visitor import session_children

register = template.Library()


# Error pages can be drawn with no request, or before the session middleware has run.
@register.filter
def playing_children(request: HttpRequest) -> list[Child]:
    return access.playing_children(request) if hasattr(request, "session") else []


@register.filter
def handed_over(request: HttpRequest) -> bool:
    return hasattr(request, "session") and bool(session_children(request.session))
