"""On plain HTTP a password would cross the network readable, so by default none is asked for."""

from functools import wraps
from ipaddress import ip_address

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render

from sleepingqueens.accounts.access import P, View
from sleepingqueens.accounts.models import Site
from sleepingqueens.web import network
from sleepingqueens.web.htmx import HtmxRequest


def may_take_password(request: HttpRequest) -> bool:
    return request.is_secure() or from_this_computer(request) or Site.load().plain_passwords


def takes_password(view: View[P]) -> View[P]:
    """Guards every view whose form has a password in it."""

    @wraps(view)
    def guarded(request: HtmxRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        if may_take_password(request):
            return view(request, *args, **kwargs)
        context = {"port": request.get_port()}
        return render(request, "accounts/not_encrypted.html", context, status=403)

    return guarded


def from_this_computer(request: HttpRequest) -> bool:
    peer = request.META.get("REMOTE_ADDR", "").removeprefix("::ffff:")
    try:
        return ip_address(peer).is_loopback or peer in network.lan_addresses()
    except ValueError:
        return False
