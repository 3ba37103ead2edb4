from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString

from sleepingqueens.accounts import access
from sleepingqueens.accounts.models import Child
from sleepingqueens.accounts.visitor import session_children

register = template.Library()


# Error pages can be drawn with no request, or before the session middleware has run.
@register.filter
def playing_children(request: HttpRequest) -> list[Child]:
    return access.playing_children(request) if hasattr(request, "session") else []


@register.filter
def handed_over(request: HttpRequest) -> bool:
    return hasattr(request, "session") and bool(session_children(request.session))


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
