"""The admin's switch for tablets."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from sleepingqueens.accounts.access import admin_required
from sleepingqueens.accounts.plain_http import from_this_computer
from sleepingqueens.server import tablet_switch


@require_POST
@admin_required
def let_tablets_in(request: HttpRequest) -> HttpResponse:
    switch, on = tablet_switch.installed, "on" in request.POST
    back = request.POST.get("next", "")
    if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
        back = "site_admin"
    if switch is None:
        messages.error(request, _("The way this site was started decides which devices get in."))
    elif not is_at_the_switch(request):
        messages.error(request, _("Use this switch on the computer that runs the site."))
    elif not switch.set(on):
        messages.error(request, _why_not(switch))
    elif on:
        messages.success(
            request, _("Tablets can now open %(address)s") % {"address": switch.urls[0]}
        )
    else:
        messages.success(request, _("Only this computer can reach the site now."))
    return redirect(back)


def is_at_the_switch(request: HttpRequest) -> bool:
    """On the serving computer, and not by an address that the switch would close."""
    host = split_domain_port(request.get_host())[0]
    return from_this_computer(request) and host in ("127.0.0.1", "localhost")


def _why_not(switch: tablet_switch.Switch) -> str:
    if switch.port_is_taken:
        why = _("Another program is using port %(port)d on this network. Close it, and try again.")
        return why % {"port": switch.port}
    if switch.failures:
        return _("This computer would not let tablets in (%(why)s).") % {"why": switch.trouble}
    return _("This computer is on no network. Join the Wi-Fi, and try again.")
