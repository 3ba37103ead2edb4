"""Opening a single-use link, and showing a new one to the adult who made it."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from sleepingqueens.accounts import cover, invitations
from sleepingqueens.accounts.access import adult_of
from sleepingqueens.accounts.models import Invitation, Site
from sleepingqueens.accounts.views.tablet import take_tablet
from sleepingqueens.resends.middleware import sending_of
from sleepingqueens.web.addresses import is_loopback, only_this_computer, site_address


def open_link(request: HttpRequest) -> HttpResponse:
    """The page's script posts the fragment here, so the secret is never in an address."""
    if request.method != "POST":
        return render(request, "accounts/open_link.html")
    link = invitations.find(request.POST.get("link", ""))
    if link is None:
        return link_spent(request)
    if link.purpose == Invitation.Purpose.TABLET:
        return take_tablet(request, link) or link_spent(request)
    if link.purpose == Invitation.Purpose.COVER:
        return _begin_cover(request, link)
    request.session["invitation"] = link.pk
    return redirect("new_password" if link.adult_id else "account_signup")


def _begin_cover(request: HttpRequest, link: Invitation) -> HttpResponse:
    if link.classroom is None or link.classroom.archived_at:
        return link_spent(request)
    if link.starts_at and link.starts_at > timezone.now():
        return render(request, "accounts/link_too_early.html", {"link": link}, status=403)
    cover.take_up(request, link)
    return redirect("session_new", link.classroom_id)


def opened_link(request: HttpRequest, *purposes: Invitation.Purpose) -> Invitation | None:
    link_id = request.session.get("invitation")
    if link_id is None:
        return None
    return invitations.usable().filter(pk=link_id, purpose__in=purposes).first()


def link_spent(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/link_spent.html", status=410)


def invite_to_join(request: HttpRequest, **details: Any) -> str:
    """The link's path. A form that is sent again shows the same link, unless that is spent."""
    sending = sending_of(request)
    if sending and sending.again and invitations.find(sending.secret):
        return invitations.path_of(sending.secret)
    secret = sending.secret if sending and not sending.again else ""
    purpose = invitations.Purpose.JOIN
    return invitations.issue(purpose, created_by=adult_of(request), secret=secret, **details)


def show_link(
    request: HttpRequest, path: str, *, takes_password: bool = True, **context: object
) -> HttpResponse:
    """Names the network's address only if another device could use the link."""
    if takes_password and not Site.load().plain_passwords:
        address = f"{request.scheme}://{request.get_host()}"
        context["needs_passwords_accepted"] = is_loopback(request.get_host())
    else:
        address = settings.PUBLIC_URL or site_address(request)
        context["this_computer_only"] = not settings.PUBLIC_URL and only_this_computer(request)
    return render(request, "accounts/new_link.html", context | {"link": address + path})
