"""Fits allauth to a site with no mail and with shared devices."""

from typing import Any

from allauth.account import forms
from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from sleepingqueens.accounts import cover, password_limits
from sleepingqueens.accounts.access import adult_of, first_page_of
from sleepingqueens.accounts.models import Adult
from sleepingqueens.accounts.sessions import end_other_sessions, end_session
from sleepingqueens.web.limits import LimitReached


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": _("That email address and password do not match."),
        "too_many_login_attempts": _("Too many wrong passwords. Try again in five minutes."),
    }

    def login(self, request: HttpRequest, user: Adult) -> None:
        if {"children", cover.KEY} & set(request.session.keys()) or request.user.is_authenticated:
            invitation = request.session.get("invitation")
            end_session(request)
            request.session["invitation"] = invitation
        super().login(request, user)

    def get_login_redirect_url(self, request: HttpRequest) -> str:
        return first_page_of(adult_of(request))

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:  # allauth lets this out for what is no address at all.
            return False

    def respond_user_inactive(self, request: HttpRequest, user: Adult) -> HttpResponse:
        messages.error(request, _("That account is switched off. Ask whoever runs this site."))
        return redirect("account_login")

    def set_password(self, user: Adult, password: str) -> None:
        super().set_password(user, password)
        end_other_sessions(user, self.request.session.session_key)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Adult | None:
        limits = password_limits.of_sign_in(request, credentials.get("email", ""))
        try:
            for limit, key in limits:
                limit.spend(key)
        except LimitReached:
            raise self.validation_error("too_many_login_attempts") from None
        user: Adult | None = super().authenticate(request, **credentials)
        if user:
            for limit, key in limits:
                limit.refund(key)
        return user

    def forget_wrong_passwords(self, user: Adult) -> None:
        for limit, key in password_limits.of_sign_in(self.request, user.email):
            limit.forget(key)


def _relabel(form: Any, **labels: object) -> None:
    for name, label in labels.items():
        field = form.fields[name]
        field.label, field.help_text = label, ""
        field.widget.attrs.pop("placeholder", None)


class SignInForm(forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _relabel(
            self, login=_("Email address"), password=_("Password"), remember=_("Keep me signed in")
        )


class ChangePasswordForm(forms.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _relabel(
            self,
            oldpassword=_("Current password"),
            password1=_("New password"),
            password2=_("New password again"),
        )


class SetPasswordForm(forms.SetPasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _relabel(self, password1=_("New password"), password2=_("New password again"))
