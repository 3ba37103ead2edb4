"""Signing up, signing out and choosing a new password. allauth does the signing in."""

from datetime import timedelta

from allauth.account.adapter import get_adapter
from django.contrib import messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from sleepingqueens.accounts import invitations, membership
from sleepingqueens.accounts.access import adult_of, adult_required, first_page_of
from sleepingqueens.accounts.forms import EMAIL_TAKEN, ChangeEmailForm, NewPasswordForm, SignUpForm
from sleepingqueens.accounts.invitations import Purpose
from sleepingqueens.accounts.models import Adult, Invitation, Site
from sleepingqueens.accounts.sessions import end_session
from sleepingqueens.accounts.views.links import link_spent, opened_link
from sleepingqueens.web.limits import Limit, address_of

# For open sign-up alone: an invitation always works.
SIGN_UPS_BY_ADDRESS = Limit("sign-ups-address", 300, timedelta(hours=1))
SIGN_UPS_IN_ALL = Limit("sign-ups", 3000, timedelta(days=1))
# Each try tests a password, and tells whether an address is taken.
EMAIL_CHANGES = Limit("email-changes", 10, timedelta(minutes=5))


@sensitive_post_parameters("password")
def sign_up(request: HttpRequest) -> HttpResponse:
    link = opened_link(request, Purpose.SET_UP, Purpose.JOIN, Purpose.STAFF)
    if isinstance(request.user, Adult):
        return _join_with_account(request, request.user, link)
    if link is None and not Site.load().sign_up_open:
        context = {"has_admin": invitations.has_admin()}
        status = 403 if request.method == "POST" else 200
        return render(request, "accounts/sign_up_closed.html", context, status=status)
    posted = request.POST if request.method == "POST" else None
    form = SignUpForm(posted, initial={"email": link.email if link else ""})
    if form.is_valid():
        if link is None:
            busy = _("Too many accounts were made just now. Try later, or ask for an invitation.")
            SIGN_UPS_BY_ADDRESS.spend(address_of(request), busy)
            SIGN_UPS_IN_ALL.spend("", busy)
        try:
            adult = membership.create_adult(**form.cleaned_data, link=link)
        except membership.LinkSpent:
            return link_spent(request)
        except IntegrityError:
            form.add_error("email", EMAIL_TAKEN)
        else:
            get_adapter(request).login(request, adult)
            return redirect(first_page_of(adult))
    return render(request, "accounts/sign_up.html", {"form": form, "link": link})


def _join_with_account(request: HttpRequest, adult: Adult, link: Invitation | None) -> HttpResponse:
    if link is None:
        return redirect("family")
    if link.school_id:
        return redirect("join_school")
    if link.classroom and not link.classroom.teachers.contains(adult):
        return _join_class(request, adult, link)
    if link.family is None or link.family.adults.contains(adult):
        messages.info(request, _("That link is for somebody new. It is still unused."))
        del request.session["invitation"]
        return redirect("family")
    if request.method != "POST":
        return render(request, "accounts/join_family.html", {"link": link})
    try:
        membership.join_family(adult, link)
    except membership.LinkSpent:
        return link_spent(request)
    return redirect("family")


def _join_class(request: HttpRequest, adult: Adult, link: Invitation) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/join_class.html", {"link": link})
    try:
        membership.join_class(adult, link)
    except membership.LinkSpent:
        return link_spent(request)
    return redirect("classroom", link.classroom_id)


@sensitive_post_parameters("password")
def new_password(request: HttpRequest) -> HttpResponse:
    link = opened_link(request, Purpose.RESET)
    if link is None or link.adult is None:
        return link_spent(request)
    form = NewPasswordForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/new_password.html", {"form": form, "adult": link.adult})
    if not invitations.use_up(link):
        return link_spent(request)
    adapter = get_adapter(request)
    adapter.set_password(link.adult, form.cleaned_data["password"])
    adapter.forget_wrong_passwords(link.adult)
    adapter.login(request, link.adult)
    messages.success(request, _("Your new password is saved."))
    return redirect("family")


@sensitive_post_parameters("password")
@adult_required
def change_email(request: HttpRequest) -> HttpResponse:
    adult = adult_of(request)
    form = ChangeEmailForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        EMAIL_CHANGES.spend(str(adult.pk), _("Too many tries. Try again in five minutes."))
        if not adult.check_password(form.cleaned_data["password"]):
            form.add_error("password", _("That is not your password."))
        elif not membership.change_email(adult, form.cleaned_data["email"]):
            form.add_error("email", _("Another account has that address."))
        else:
            messages.success(request, _("From now on, sign in with your new address."))
            return redirect("family_settings")
    return render(request, "accounts/change_email.html", {"form": form})


def sign_out(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/sign_out.html")
    end_session(request)
    return redirect("/")
