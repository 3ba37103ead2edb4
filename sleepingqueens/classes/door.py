"""Opening and closing a class's sign-in."""

from datetime import datetime, timedelta
from functools import partial

from django.contrib.sessions.models import Session
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from sleepingqueens.accounts import hand_overs
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.accounts.sessions import dismiss_children
from sleepingqueens.classes.models import Door, SignIn
from sleepingqueens.database import writing
from sleepingqueens.live import hub
from sleepingqueens.web.addresses import only_this_computer, qr_svg, site_address

# A door that the teacher forgets closes by itself.
OPEN_FOR = timedelta(hours=2)

# Sent with `child`, `classroom` and `device`, once the session is saved.
child_signed_out = Signal()
# Sent with `classroom` and `child_ids`, in the transaction in which a teacher signs them out.
pupils_sent_away = Signal()


@writing()
def open_door(classroom: Classroom) -> None:
    until = timezone.now() + OPEN_FOR
    Door.objects.update_or_create(classroom=classroom, defaults={"open_until": until})


@writing()
def close_door(classroom: Classroom) -> None:
    Door.objects.filter(classroom=classroom).delete()


def door_is_open(classroom: Classroom) -> bool:
    doors = Door.objects.filter(classroom=classroom, open_until__gt=timezone.now())
    return classroom.archived_at is None and doors.exists()


@writing()
def sign_out_devices(classroom: Classroom, *, before: datetime | None = None) -> None:
    """Ends the sessions begun by this class's code or cards.

    With `before`, only where somebody signed in before then.
    """
    sign_ins = classroom.sign_ins.filter(at__lt=before) if before else classroom.sign_ins.all()
    keys = set(sign_ins.values_list("session", flat=True))
    Session.objects.filter(pk__in=keys).delete()
    for key in keys:
        transaction.on_commit(partial(hub.close_session, key))


@writing()
def send_everyone_away(classroom: Classroom) -> None:
    child_ids = set(classroom.children.values_list("pk", flat=True))
    pupils_sent_away.send(Classroom, classroom=classroom, child_ids=child_ids)
    sign_out_devices(classroom)
    hand_overs.end(classroom.hand_overs.all())


@writing()
def send_away(classroom: Classroom, child: Child) -> None:
    """Signs one child out of the class's devices. Friends who share one play on."""
    pupils_sent_away.send(Classroom, classroom=classroom, child_ids={child.pk})
    for sign_in in classroom.sign_ins.filter(child=child):
        forget(sign_in)


def forget(sign_in: SignIn) -> None:
    """Takes one child off a device, from a request that some other device made."""
    sign_in.delete()
    dismiss_children(sign_in.session_id, [sign_in.child_id])


def join_url(request: HttpRequest, classroom: Classroom) -> str:
    return site_address(request) + reverse("join_class", args=[classroom.code])


def way_in(request: HttpRequest, classroom: Classroom) -> dict[str, object]:
    """The context of a page that shows children how to join."""
    url = join_url(request, classroom)
    return {
        "join_url": url,
        "qr": qr_svg(url),
        "address": site_address(request),
        "only_this_computer": only_this_computer(request),
    }
