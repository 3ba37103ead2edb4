"""How often a password may be tried."""

from datetime import timedelta
from functools import wraps

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _

from sleepingqueens.accounts.access import P, View
from sleepingqueens.web.htmx import HtmxRequest
from sleepingqueens.web.limits import Limit, address_of

# A whole school shares one address, so only failures count, and an address may have many.
BY_ADDRESS = Limit("wrong-passwords-address", 300, timedelta(minutes=5))
BY_ACCOUNT = Limit("wrong-passwords-account", 10, timedelta(minutes=5))
CHANGES = Limit("password-changes", 5, timedelta(minutes=1))


def of_sign_in(request: HttpRequest, email: str) -> list[tuple[Limit, str]]:
    """The address comes first, so that one past its limit can add to no account's count."""
    return [(BY_ADDRESS, address_of(request)), (BY_ACCOUNT, email.lower())]


def limits_changes(view: View[P]) -> View[P]:
    @wraps(view)
    def limited(request: HtmxRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        if request.method != "GET":
            refusal = _("That was a lot of tries. Wait a minute, then try again.")
            CHANGES.spend(str(request.user.pk), refusal)
        return view(request, *args, **kwargs)

    return limited
