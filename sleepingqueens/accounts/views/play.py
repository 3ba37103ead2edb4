"""Handing the device to children, and their taking turns with it."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from sleepingqueens.accounts import hand_overs
from sleepingqueens.accounts.access import adult_of, adult_required, present_children_of
from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.accounts.sessions import set_playing, start_child_session
from sleepingqueens.accounts.visitor import session_children
from sleepingqueens.database import writing

CHILD_HOME = "/play/"
# Long, so that the family tablet does not ask for a grown-up every fortnight.
HAND_OVER_LASTS = timedelta(days=180)


@require_POST
@adult_required
def hand_over(request: HttpRequest) -> HttpResponse:
    children = _chosen(request, list(present_children_of(adult_of(request))))
    if not children:
        messages.warning(request, _("Choose at least one child to play."))
        return redirect("family")
    return hand_over_to(request, children)


def hand_over_to(
    request: HttpRequest, children: list[Child], by: Adult | None = None
) -> HttpResponse:
    """`by` is for an adult who is not signed in at this browser."""
    adult, alone = by or adult_of(request), len(children) == 1
    with writing():
        start_child_session(request, children, playing=children if alone else [])
        request.session.set_expiry(HAND_OVER_LASTS)
        hand_overs.record(request, adult, children)
    response = redirect(CHILD_HOME if alone else "who")
    if adult.language and settings.LANGUAGE_COOKIE_NAME not in request.COOKIES:
        # For children with no language of their own, their family's or their class's.
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            adult.language,
            max_age=settings.LANGUAGE_COOKIE_AGE,
            secure=settings.LANGUAGE_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return response


def who(request: HttpRequest) -> HttpResponse:
    children = session_children(request.session)
    if not children:
        return redirect("family" if request.user.is_authenticated else "/")
    if "classroom" in request.session:
        # In a class, the next child proves who they are.
        return redirect("not_me")
    if playing := _chosen(request, children):
        set_playing(request.session, playing)
        return redirect(CHILD_HOME)
    return render(request, "accounts/who.html", {"children": children})


def _chosen(request: HttpRequest, allowed: list[Child]) -> list[Child]:
    wanted = set(request.POST.getlist("child"))
    chosen = [child for child in allowed if str(child.pk) in wanted]
    if len(chosen) != len(wanted):
        raise Http404
    return chosen
