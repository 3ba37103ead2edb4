"""The devices that children signed in on through their class."""

from collections.abc import Collection
from functools import partial
from importlib import import_module
from uuid import UUID

from django.conf import settings
from django.db import transaction

from sleepingqueens.accounts.sessions import admit_children, set_playing
from sleepingqueens.accounts.visitor import Visitor, session_children
from sleepingqueens.classes.models import SignIn
from sleepingqueens.live import hub


def class_of(visitor: Visitor) -> int | None:
    """None for a family's device, which a session neither calls in nor signs out."""
    return next(
        (
            each.classroom_id
            for each, device in _sign_ins(visitor.playing_ids)
            if device == visitor.device
        ),
        None,
    )


def release_others(device: str, child_ids: Collection[UUID]) -> None:
    """These children are on `device` now. Whoever else is on their old one plays on there."""
    for sign_in, its_device in _sign_ins(child_ids):
        if its_device == device:
            continue
        old = import_module(settings.SESSION_ENGINE).SessionStore(sign_in.session_id)
        staying = [child for child in session_children(old) if child.pk != sign_in.child_id]
        old["children"] = {}
        admit_children(old, staying)
        set_playing(old, staying)
        old.save()
        sign_in.delete()
        transaction.on_commit(partial(hub.close_session, sign_in.session_id))


def _sign_ins(child_ids: Collection[UUID]) -> list[tuple[SignIn, str | None]]:
    sign_ins = SignIn.objects.current().filter(child__in=child_ids).select_related("session")
    return [(each, each.session.get_decoded().get("device")) for each in sign_ins]
