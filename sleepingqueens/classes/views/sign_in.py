"""A child's ways in: class code, name and three pictures; or a card, scanned or typed."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from sleepingqueens.accounts.models import Child, Site
from sleepingqueens.classes import cards, devices, sign_in_delays, way_back
from sleepingqueens.classes.access import in_order
from sleepingqueens.classes.class_codes import class_with
from sleepingqueens.classes.door import door_is_open
from sleepingqueens.classes.views.shared_tablet import arrive
from sleepingqueens.languages.readers import impose
from sleepingqueens.web.htmx import HtmxRequest


@sensitive_post_parameters("code")
def type_code(request: HttpRequest) -> HttpResponse:
    """One box takes a class code or a card's short code."""
    if request.method != "POST":
        return _code_page(request)
    code = cards.tidy_code(request.POST.get("code", ""))
    if room := class_with(request, code):
        return redirect("join_class", room.code)
    card = cards.card_with_handle(code[: cards.HALF_CODE])
    if card and len(code) == 2 * cards.HALF_CODE:
        right = cards.same_secret(code, cards.secrets_of(card, Site.load()).short_code)
        if sign_in_delays.admit(card, right=right):
            return _enter_by_card(request, card.child)
        if sign_in_delays.seconds_to_wait(card):
            return _code_page(request, _("Too many tries. Wait a little, or ask your teacher."))
    return _code_page(request, _("That code did not work. Check it and try again."))


@sensitive_post_parameters("link")
def scan_card(request: HttpRequest) -> HttpResponse:
    """The page's script posts the fragment here. A token cannot be guessed, so it never waits."""
    if request.method != "POST":
        return render(request, "classes/scan.html")
    token = request.POST.get("link", "").rpartition("#")[2].strip()
    card = cards.card_with_handle(token.partition(".")[0])
    if card is None or not cards.same_secret(token, cards.secrets_of(card, Site.load()).token):
        return _card_refused(request)
    if card.wrong_tries:
        sign_in_delays.clear(card.child)
    return _enter_by_card(request, card.child)


@require_safe
def names(request: HtmxRequest, code: str) -> HttpResponse:
    room = class_with(request, code)
    if room is None and request.htmx:
        # The class was archived, or given a new code, while the tablet waited.
        return redirect("join")
    if room is None:
        return _code_page(request, _("That code did not work. Check it and try again."), 404)
    impose(request, room.language)
    is_open = door_is_open(room)
    if request.htmx:
        return HttpResponseClientRefresh() if is_open else HttpResponse(status=204)
    if is_open:
        friend = "friend" in request.GET
        here = devices.classmates_at(request.session, room) if friend else []
        others = in_order(room).exclude(pk__in=[child.pk for child in here])
        pupils = list(others.only("avatar", "display_name"))
        context = {"classroom": room, "pupils": pupils, "here": here}
        response = render(request, "classes/names.html", context)
    else:
        response = render(request, "classes/closed.html")
    way_back.remember_class(request, response, room)
    return way_back.unmark(request, response)


@sensitive_post_parameters("picture")
def pictures(request: HtmxRequest, code: str, child_id: UUID) -> HttpResponse:
    room = class_with(request, code)
    if room is None or not door_is_open(room):
        return redirect("join_class", room.code) if room else redirect("join")
    if request.htmx and not room.children.filter(pk=child_id).exists():
        return redirect("join_class", room.code)
    child = get_object_or_404(room.children, pk=child_id)
    impose(request, child.language or room.language)
    card = cards.card_of(child)
    if request.htmx:
        waiting = sign_in_delays.seconds_to_wait(card)
        return HttpResponse(status=204) if waiting else HttpResponseClientRefresh()
    friend = "friend" in request.GET
    if request.method == "POST":
        wanted = cards.secrets_of(card, Site.load()).pictures
        right = cards.same_secret(" ".join(request.POST.getlist("picture")), " ".join(wanted))
        if sign_in_delays.admit(card, right=right):
            return arrive(request, child, room, beside=friend)
        # By redirect, so that reloading the page is not another wrong try.
        return redirect(f"{request.path}?again{'&friend' if friend else ''}")
    context = {
        "classroom": room,
        "child": child,
        "pictures": cards.PICTURES,
        "places": range(cards.PICTURES_TO_TAP),
        "friend": friend,
        "again": "again" in request.GET and card.wrong_tries,
        "waiting": sign_in_delays.seconds_to_wait(card),
    }
    return render(request, "classes/pictures.html", context)


def _enter_by_card(request: HttpRequest, child: Child) -> HttpResponse:
    rooms = list(child.classrooms.filter(archived_at=None).order_by("-enrolments__created_at"))
    if not rooms:
        return _card_refused(request)
    # Of a child's classes, the one that has sign-in open is the one they are sitting in.
    room = next(filter(door_is_open, rooms), rooms[0]) if len(rooms) > 1 else rooms[0]
    return arrive(request, child, room, beside=False)


def _card_refused(request: HttpRequest) -> HttpResponse:
    return _code_page(request, _("That card does not work any more. Ask your teacher."))


def _code_page(request: HttpRequest, problem: str = "", status: int = 200) -> HttpResponse:
    context = {
        "problem": problem,
        "typed": cards.tidy_code(request.POST.get("code", "")),
        "remembered": way_back.remembered_class(request),
    }
    return way_back.unmark(request, render(request, "classes/code.html", context, status=status))
