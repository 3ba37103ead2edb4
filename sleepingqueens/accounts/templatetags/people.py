from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString

from sleepingqueens.accounts import access, cover, staff
from sleepingqueens.accounts.models import Adult, Child, Classroom, School
from sleepingqueens.accounts.visitor import session_children

register = template.Library()


# Error pages can be drawn with no request, or before the session middleware has run.
@register.filter
def playing_children(request: HttpRequest) -> list[Child]:
    return access.playing_children(request) if hasattr(request, "session") else []


@register.filter
def handed_over(request: HttpRequest) -> bool:
    return hasattr(request, "session") and bool(session_children(request.session))


@register.filter
def covered_class(request: HttpRequest) -> Classroom | None:
    link = cover.link_at(request.session) if hasattr(request, "session") else None
    return link.classroom if link else None


@register.filter
def schools_led(adult: Adult) -> QuerySet[School]:
    return staff.schools_led_by(adult)


@register.simple_tag
def name_tiles(children: Iterable[Child], class_url: str, as_friend: object) -> SafeString:
    """Each child of a class fetches all of its names, so each face is drawn once."""
    start, query = escape(class_url), "?friend" if as_friend else ""
    faces = ((child.pk, _face(child.avatar, child.display_name)) for child in children)
    tiles = (f'<a class="tile" href="{start}{key}/{query}">{face}</a>' for key, face in faces)
    return SafeString("\n".join(tiles))


@lru_cache(maxsize=2048)
def _face(avatar: str, name: str) -> str:
    child = {"avatar": avatar, "display_name": name}
    return render_to_string("classes/face.html", {"child": child}).strip()
