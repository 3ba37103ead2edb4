"""Who may come in by the provider. allauth does the talking, and makes no account itself."""

from typing import Any, NoReturn

from allauth.account.adapter import get_adapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers.base import AuthError, AuthProcess
from django.contrib import messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from sleepingqueens.accounts import invitations, membership
from sleepingqueens.accounts.access import first_page_of
from sleepingqueens.accounts.invitations import Purpose
from sleepingqueens.accounts.models import Adult
from sleepingqueens.database import writing
from sleepingqueens.single_sign_on.provider import provider_name


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> NoReturn:
        """Of all that the provider says, only its id for the adult is kept."""
        identity = {"provider": sociallogin.account.provider, "uid": sociallogin.account.uid}
        with writing():
            SocialAccount.objects.filter(**identity).update(extra_data={})
        known: Adult | None = sociallogin.user if sociallogin.is_existing else None
        verified = [each.email.lower() for each in sociallogin.email_addresses if each.verified]
        if sociallogin.state.get("process") == AuthProcess.CONNECT:
            raise ImmediateHttpResponse(_connect(request, known, identity))
        adult = known or _admit(request, verified, identity)
        if not adult.is_active:
            refuse(request, _("That account is switched off. Ask whoever runs this site."))
        get_adapter(request).login(request, adult)
        raise ImmediateHttpResponse(redirect(first_page_of(adult)))

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, error: str = "", **details: Any
    ) -> NoReturn:
        if error == AuthError.CANCELLED or "error" in request.GET:
            refuse(request, _("%(provider)s did not sign you in. Your password still works."))
        refuse(request, trouble())


def trouble() -> str:
    return _("Signing in with %(provider)s did not work just now. Your password still works.")


def refuse(request: HttpRequest, why: str) -> NoReturn:
    raise ImmediateHttpResponse(turn_back(request, why))


def turn_back(request: HttpRequest, why: str) -> HttpResponse:
    messages.error(request, why % {"provider": provider_name()})
    return redirect("family_settings" if request.user.is_authenticated else "account_login")


def _connect(request: HttpRequest, known: Adult | None, identity: dict[str, str]) -> HttpResponse:
    if not request.user.is_authenticated:
        refuse(request, trouble())
    if known and known != request.user:
        refuse(request, _("That %(provider)s account signs somebody else in here."))
    with writing():
        SocialAccount.objects.get_or_create(user=request.user, **identity)
    message = _("You can now sign in with %(provider)s.")
    messages.success(request, message % {"provider": provider_name()})
    return redirect("family_settings")


def _admit(request: HttpRequest, verified: list[str], identity: dict[str, str]) -> Adult:
    if not verified:
        refuse(request, _("%(provider)s has not verified your email address."))
    email = verified[0]
    if Adult.objects.filter(email__iexact=email).exists():
        refuse(
            request,
            _(
                "That address has an account here already. Sign in with its password, then "
                "connect %(provider)s under Settings."
            ),
        )
    links = invitations.usable().filter(email=email, purpose__in=[Purpose.STAFF, Purpose.JOIN])
    try:
        with writing(alone=True):
            if link := links.order_by("-purpose").first():
                zone = link.school.time_zone if link.school else "UTC"
                adult = membership.create_adult(email, None, zone, link)
                SocialAccount.objects.create(user=adult, **identity)
                return adult
    except (IntegrityError, membership.LinkSpent):
        refuse(request, trouble())
    refuse(request, _("Nobody has invited that address. Ask your school’s lead to."))
