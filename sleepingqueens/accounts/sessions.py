"""Changing who is at a browser."""

from collections.abc import Collection, Iterable
from functools import partial
from uuid import UUID

from django.contrib.auth import SESSION_KEY, logout
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest
from django.middleware.csrf import rotate_token
from django.utils import timezone

from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.accounts.session_store import SessionStore
from sleepingqueens.database import writing

# Sent with `session_key` once those at that browser, or what they may see, have changed.
session_changed = Signal()


def end_session(request: HttpRequest) -> None:
    """Signs out whoever is here, adult or children, and closes their streams."""
    old_key = request.session.session_key
    logout(request)
    _announce(old_key)


def end_other_sessions(adult: Adult, kept_key: str | None) -> None:
    """Django notices a changed password only where `request.user` is read."""
    for session in _sessions_holding(SESSION_KEY, str(adult.pk)):
        if (key := session.session_key) != kept_key:
            session.delete()
            _announce(key)


def close_streams_of(adult: Adult) -> None:
    """Their pages reconnect, and are authorised afresh."""
    close_streams_holding(SESSION_KEY, str(adult.pk))


def close_streams_holding(key: str, value: object) -> None:
    for session in _sessions_holding(key, value):
        _announce(session.session_key)


def _announce(session_key: str | None) -> None:
    session_changed.send(Session, session_key=session_key)


def _sessions_holding(key: str, value: object) -> list[Session]:
    current = Session.objects.filter(expire_date__gt=timezone.now())
    return [each for each in current if each.get_decoded().get(key) == value]


def start_child_session(
    request: HttpRequest, children: Iterable[Child], playing: Iterable[Child] = ()
) -> None:
    """Replaces the session with one that is limited to `children`."""
    end_session(request)
    rotate_token(request)
    admit_children(request.session, children)
    set_playing(request.session, playing)


@writing()
def dismiss_children(session_key: str, child_ids: Collection[UUID]) -> None:
    """Signs children out of another browser. Its session ends with the last of them."""
    session, gone = SessionStore(session_key), set(map(str, child_ids))
    staying = {key: card for key, card in session.get("children", {}).items() if key not in gone}
    if staying:
        session["children"] = staying
        session["playing"] = [key for key in session.get("playing", ()) if key in staying]
        session.save()
    else:
        session.delete(session_key)
    transaction.on_commit(partial(_announce, session_key))


@writing()
def replace_child(session_key: str, old: Child, new: Child) -> None:
    """At another browser, if `old` is still signed in there."""
    session, old_key, new_key = SessionStore(session_key), str(old.pk), str(new.pk)
    if session.get("children", {}).pop(old_key, None) == old.card_version:
        admit_children(session, [new])
        playing = (new_key if key == old_key else key for key in session.get("playing", ()))
        session["playing"] = list(dict.fromkeys(playing))
        session.save()
        transaction.on_commit(partial(_announce, session_key))


def admit_children(session: SessionBase, children: Iterable[Child]) -> None:
    cards = {str(child.pk): child.card_version for child in children}
    session["children"] = session.get("children", {}) | cards


def set_playing(session: SessionBase, playing: Iterable[Child]) -> None:
    session["playing"] = [str(child.pk) for child in playing]
