"""Changing who is at a browser."""

from collections.abc import Iterable

from django.contrib.auth import logout
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest
from django.middleware.csrf import rotate_token

from .models import Child


def end_session(request: HttpRequest) -> None:
    """Signs out whoever is here, adult or children, and closes their streams."""
    logout(request)


def start_child_session(
    request: HttpRequest, children: Iterable[Child], playing: Iterable[Child] = ()
) -> None:
    """Replaces the session with one that is limited to `children`."""
    end_session(request)
    rotate_token(request)
    admit_children(request.session, children)
    set_playing(request.session, playing)


def admit_children(session: SessionBase, children: Iterable[Child]) -> None:
    cards = {str(child.pk): child.card_version for child in children}
    session["children"] = session.get("children", {}) | cards


def set_playing(session: SessionBase, playing: Iterable[Child]) -> None:
    session["playing"] = [str(child.pk) for child in playing]
