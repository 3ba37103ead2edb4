"""The devices that children signed in on through their class."""

from collections.abc import Collection
from uuid import UUID

from sleepingqueens.accounts.visitor import Visitor
from sleepingqueens.classes import door
from sleepingqueens.classes.models import SignIn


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
        if its_device != device:
            door.forget(sign_in)


def _sign_ins(child_ids: Collection[UUID]) -> list[tuple[SignIn, str | None]]:
    sign_ins = SignIn.objects.current().filter(child__in=child_ids).select_related("session")
    return [(each, each.session.get_decoded().get("device")) for each in sign_ins]
