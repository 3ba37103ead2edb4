"""The guardian's side: typing a code, then signing up or saying yes."""

from allauth.account.adapter import get_adapter
from django.contrib import messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.debug import sensitive_post_parameters

from sleepingqueens.accounts.forms import EMAIL_TAKEN, SignUpForm
from sleepingqueens.accounts.models import Adult
from sleepingqueens.accounts.plain_http import takes_password
from sleepingqueens.accounts.sessions import end_session
from sleepingqueens.guardians import code_limits, codes, links
from sleepingqueens.guardians.models import GuardianCode
from sleepingqueens.web.htmx import HtmxRequest
from sleepingqueens.web.limits import LimitReached

NEW_CHILD = "new"


@sensitive_post_parameters("link")
def enter_code(request: HttpRequest) -> HttpResponse:
    """A scanned code is the address's fragment, which the page posts, so no log has it."""
    if request.method != "POST":
        return render(request, "guardians/code.html")
    typed = request.POST.get("link", "")[:300]
    try:
        code = code_limits.try_code(request, typed)
    except LimitReached:
        return render(request, "guardians/code.html", {"slowed": True}, status=429)
    if code is None:
        return render(request, "guardians/code.html", {"wrong": True, "typed": typed.lstrip("#")})
    if "children" in request.session:
        # Signing in would end the children's session, and the code would be lost with it.
        end_session(request)
    request.session["guardian_code"] = code.code_hash
    return redirect("guardian_join")


@sensitive_post_parameters("password")
def join(request: HtmxRequest) -> HttpResponse:
    code = codes.unused().filter(code_hash=request.session.get("guardian_code", "")).first()
    if code is None:
        return redirect("guardian_code") if request.method == "GET" else _spent(request)
    try:
        if isinstance(request.user, Adult):
            return _with_account(request, code, request.user)
        return takes_password(_sign_up)(request, code)  # type: ignore[return-value]
    except links.CodeSpent:
        return _spent(request)


def _sign_up(request: HttpRequest, code: GuardianCode) -> HttpResponse:
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            adult = links.sign_up(code, **form.cleaned_data)
        except IntegrityError:
            form.add_error("email", EMAIL_TAKEN)
        else:
            get_adapter(request).login(request, adult)
            return _welcome(request, code)
    return render(request, "guardians/join.html", {"form": form, "pupil": code.enrolment})


def _with_account(request: HttpRequest, code: GuardianCode, adult: Adult) -> HttpResponse:
    if code.enrolment.child.families.filter(adults=adult).exists():
        del request.session["guardian_code"]
        words = gettext("%(name)s is already in your family. The code is still unused.")
        messages.info(request, words % {"name": code.enrolment.child.display_name})
        return redirect("family")
    own = {str(child.pk): child for child in links.home_records(adult)}
    chosen = request.POST.get("same_as", "" if own else NEW_CHILD)
    if request.method == "POST" and chosen in (NEW_CHILD, *own):
        links.redeem(code, adult, own.get(chosen))
        return _welcome(request, code)
    context = {"pupil": code.enrolment, "own": own.values(), "unanswered": request.method == "POST"}
    return render(request, "guardians/join.html", context)


def _welcome(request: HttpRequest, code: GuardianCode) -> HttpResponse:
    request.session.pop("guardian_code", None)
    words = gettext("%(name)s is in your family now, with one record for home and school.")
    messages.success(request, words % {"name": code.enrolment.child.display_name})
    return redirect("family_report")


def _spent(request: HttpRequest) -> HttpResponse:
    return render(request, "guardians/code.html", {"wrong": True}, status=410)
