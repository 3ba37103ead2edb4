"""Going to the provider and coming back. With none set up, these are 404."""

import logging
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers.base import AuthProcess
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.database import writing
from sleepingqueens.single_sign_on.adapter import trouble, turn_back
from sleepingqueens.single_sign_on.provider import provider_name, provider_or_404
from sleepingqueens.web.limits import Limit, address_of

# Each stores a session, and may wait for the provider.
DEPARTURES = Limit("provider-sign-ins", 300, timedelta(hours=1))

logger = logging.getLogger(__name__)


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    provider = provider_or_404(request)
    DEPARTURES.spend(address_of(request), _("Too many tries. Try again in an hour."))
    connects = request.user.is_authenticated and "connect" in request.POST
    process = AuthProcess.CONNECT if connects else AuthProcess.LOGIN
    reply = _with_provider(request, partial(provider.redirect, request, process))
    if reply["Location"].startswith("/"):
        return reply
    # The content policy lets no form lead to another site, even by a redirect.
    context = {"address": reply["Location"], "provider": provider_name()}
    return render(request, "single_sign_on/leaving.html", context)


@require_GET
def come_back(request: HttpRequest, /, **_named: str) -> HttpResponse:
    provider = provider_or_404(request)
    # It needs libraries that only a site with a provider has.
    from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView

    view = OAuth2CallbackView.adapter_view(provider.get_oauth2_adapter(request))
    return _with_provider(request, partial(view, request))


@require_POST
@adult_required
def disconnect(request: HttpRequest) -> HttpResponse:
    adult = adult_of(request)
    if adult.has_usable_password():
        with writing():
            SocialAccount.objects.filter(user=adult).delete()
    else:
        messages.error(request, _("Set a password first, or you could not sign in."))
    return redirect("family_settings")


def _with_provider(request: HttpRequest, call: Callable[[], HttpResponse]) -> HttpResponse:
    try:
        return call()
    except ImmediateHttpResponse as answer:
        reply: HttpResponse = answer.response
        return reply
    # No reply, or one that is not what the standard says.
    except (OSError, LookupError, ValueError) as error:
        logger.warning("The sign-in provider failed: %s", type(error).__name__)
        return turn_back(request, trouble())
