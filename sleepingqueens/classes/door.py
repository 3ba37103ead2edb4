"""Opening and closing a class's sign-in, and the address that children come in by."""

from datetime import datetime, timedelta
from functools import partial
from ipaddress import ip_address

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from sleepingqueens import network
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.database import writing
from sleepingqueens.live import hub

from .models import Door

# A door that the teacher forgets closes by itself.
OPEN_FOR = timedelta(hours=2)

# Both are sent with `child`, `classroom` and `device`, once the session is saved.
child_signed_in = Signal()
child_signed_out = Signal()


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
def sign_out_devices(
    classroom: Classroom, child: Child | None = None, *, before: datetime | None = None
) -> None:
    """Ends the sessions begun by this class's code or cards.

    With `child`, only theirs; with `before`, only where somebody signed in before then.
    """
    sign_ins = classroom.sign_ins.filter(child=child) if child else classroom.sign_ins.all()
    if before:
        sign_ins = sign_ins.filter(at__lt=before)
    keys = set(sign_ins.values_list("session", flat=True))
    Session.objects.filter(pk__in=keys).delete()
    for key in keys:
        transaction.on_commit(partial(hub.close_session, key))


def site_address(request: HttpRequest) -> str:
    """The site as the tablets reach it, though the teacher may be at 127.0.0.1."""
    host = request.get_host()
    if _is_loopback(host):
        port = split_domain_port(host)[1]
        for address in network.lan_addresses():
            if validate_host(address, settings.ALLOWED_HOSTS):
                host = f"{address}:{port}" if port else address
                break
    return f"{request.scheme}://{host}"


def only_this_computer(request: HttpRequest) -> bool:
    return _is_loopback(site_address(request).partition("://")[2])


def join_url(request: HttpRequest, classroom: Classroom) -> str:
    return site_address(request) + reverse("join_class", args=[classroom.code])


def qr_svg(url: str) -> SafeString:
    """An inline picture as wide as its container. Put the address beside it in words."""
    import segno  # Slow to load, and few pages need it.

    drawing = segno.make_qr(url, error="m").svg_inline(
        omitsize=True, light="#fff", svgclass=None, lineclass=None
    )
    return format_html('<div class="qr" aria-hidden="true">{}</div>', mark_safe(drawing))


def _is_loopback(host: str) -> bool:
    name = split_domain_port(host)[0]
    try:
        return ip_address(name.strip("[]")).is_loopback
    except ValueError:
        return name == "localhost"
