"""Handing over a second device by a scanned link, so that no password is typed on it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from sleepingqueens.accounts import invitations
from sleepingqueens.accounts.access import adult_of, adult_required, children_at_home
from sleepingqueens.accounts.models import Invitation
from sleepingqueens.accounts.views.play import hand_over_to
from sleepingqueens.web.addresses import only_this_computer, qr_svg, site_address


@require_http_methods(["GET", "HEAD", "POST"])
@adult_required
def set_up_tablet(request: HttpRequest) -> HttpResponse:
    adult = adult_of(request)
    children = list(children_at_home(adult))
    if not children:
        return redirect("family")
    reachable = bool(settings.PUBLIC_URL) or not only_this_computer(request)
    context: dict[str, object] = {"children": children, "reachable": reachable}
    if reachable and request.method == "POST":
        path = invitations.issue_tablet(adult)
        link = (settings.PUBLIC_URL or site_address(request)) + path
        context |= {"link": link, "qr": qr_svg(link)}
    return render(request, "accounts/tablet.html", context)


def take_tablet(request: HttpRequest, link: Invitation) -> HttpResponse | None:
    """None if the link is spent, or its maker has no children to hand the device to."""
    adult = link.created_by
    children = list(children_at_home(adult)) if adult and adult.is_active else []
    used = invitations.use_up(link)
    return hand_over_to(request, children, by=adult) if used and children else None
