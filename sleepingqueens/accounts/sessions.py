"""Changing who is at a browser."""

from collections.abc import Iterable

from django.contrib.auth import SESSION_KEY, logout
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.middleware.csrf import rotate_token
from django.utils import timezone

from sleepingqueens.live import hub

from .models import Adult, Child


def end_session(request: HttpRequest) -> None:
    """Signs out whoever is here, adult or children, and closes their streams."""
    old_key = request.session.session_key
    logout(request)
    hub.close_session(old_key)


def end_other_sessions(adult: Adult, kept_key: str | None) -> None:
    """Django notices a changed password only where `request.user` is read."""
    for session in _sessions_of(adult):
        if (key := session.session_key) != kept_key:
            session.delete()
            hub.close_session(key)


def close_streams_of(adult: Adult) -> None:
    """Their pages reconnect, and are authorised afresh."""
    for session in _sessions_of(adult):
        hub.close_session(session.session_key)


def _sessions_of(adult: Adult) -> list[Session]:
    current = Session.objects.filter(expire_date__gt=timezone.now())
    return [each for each in current if each.get_decoded().get(SESSION_KEY) == str(adult.pk)]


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
