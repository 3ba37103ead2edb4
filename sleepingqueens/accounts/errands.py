"""The long remainder of something that an adult asked for, such as erasing a year's answers.

The first step is one transaction: it makes the change that pages show, and stores an errand for
the rest. The errand is done in batches, and done again after a crash, so it must bear repeating.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from uuid import UUID
from weakref import WeakValueDictionary

from django.db import connections, transaction

from sleepingqueens.accounts.models import Child, Errand
from sleepingqueens.database import writing

Handler = Callable[[Errand], None]
# After a failure such as a full disk, and for what a killed command left.
RETRY_SECONDS = 60.0
STOPPING_SECONDS = 0.5

logger = logging.getLogger(__name__)
_handlers: dict[str, Handler] = {}
_in_hand: WeakValueDictionary[int, threading.Lock] = WeakValueDictionary()
# Of each background thread that is running: one in a server, and none in a command.
_bells: list[threading.Event] = []


class _ThisThread(threading.local):
    # The errands to wait for, while a first step or an errand is under way.
    awaited: list[int] | None = None


_here = _ThisThread()


def handler(kind: str) -> Callable[[Handler], Handler]:
    """The module must be imported in `AppConfig.ready`. Kinds are stored, so rename none."""
    return lambda function: _handlers.setdefault(kind, function)


@contextmanager
def first_step() -> Iterator[None]:
    """`writing(alone=True)`, in which errands may be added. A command does them before going on."""
    with _gathering() as awaited, writing(alone=True):
        yield
    if awaited is None:
        return
    if _bells:
        transaction.on_commit(partial(_hand_over, awaited))
    else:
        finish_all()


def add(kind: str, child_id: UUID | None = None, *, awaited: bool = False, **details: Any) -> None:
    """One child's are done in order. The request finishes an `awaited` one before it replies."""
    errand = Errand.objects.create(kind=kind, child_id=child_id, details=details)
    if awaited and _here.awaited is not None:
        _here.awaited.append(errand.pk)


def in_a_server() -> bool:
    return bool(_bells)


def child_of(errand: Errand) -> Child | None:
    """As things are now: since it was added, they may have been merged into another, or erased."""
    stored = Errand.objects.filter(pk=errand.pk)
    return Child.objects.filter(pk__in=stored.values("child_id")).first()


def finish_for(child_id: UUID) -> None:
    """For whoever is about to change a record that an earlier change may have left half-way."""
    finish_where(child_id=child_id)


def finish_where(**lookup: Any) -> None:
    for pk in list(Errand.objects.filter(**lookup).values_list("pk", flat=True)):
        _do(pk)


def finish_all(on_failure: Callable[[Errand], object] | None = None) -> None:
    """With `on_failure`, one that fails holds up only the later errands for the same child."""
    last, held_up = 0, set()
    while errand := Errand.objects.filter(pk__gt=last).first():
        last = errand.pk
        try:
            if errand.child_id not in held_up:
                _do(errand.pk)
        except Exception:
            if on_failure is None:
                raise
            on_failure(errand)
            held_up.add(errand.child_id or errand.pk)


@contextmanager
def in_the_background() -> Iterator[None]:
    """For a server. It begins with whatever was left when the last one stopped."""
    bell = threading.Event()
    thread = threading.Thread(target=_serve, args=[bell], name="errands", daemon=True)
    _bells.append(bell)
    thread.start()
    try:
        yield
    finally:
        _bells.remove(bell)
        bell.set()
        thread.join(STOPPING_SECONDS)


def _serve(bell: threading.Event) -> None:
    while bell in _bells:
        try:
            finish_all(lambda errand: logger.exception("Could not finish %s yet", errand))
        except Exception:
            logger.exception("Could not look for errands")
        connections.close_all()
        bell.wait(RETRY_SECONDS)
        bell.clear()


def _hand_over(awaited: list[int]) -> None:
    try:
        for pk in awaited:
            _do(pk)
    except Exception:
        # An error page would say that nothing was changed, but the first step stands.
        logger.exception("An errand failed, and will be tried again")
    for bell in _bells:
        bell.set()


def _do(pk: int) -> None:
    with _in_hand.setdefault(pk, threading.Lock()), _gathering():
        if errand := Errand.objects.filter(pk=pk).first():
            _handlers[errand.kind](errand)
            with writing():
                Errand.objects.filter(pk=pk).delete()


@contextmanager
def _gathering() -> Iterator[list[int] | None]:
    """None inside another, whose caller sees to the errands."""
    if _here.awaited is not None:
        yield None
        return
    _here.awaited = []
    try:
        yield _here.awaited
    finally:
        _here.awaited = None
