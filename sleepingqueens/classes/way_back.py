"""Leading a class's tablet back to its class when it finds itself signed out."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from sleepingqueens.accounts.models import Classroom
from sleepingqueens.accounts.visitor import session_children
from sleepingqueens.classes.class_codes import class_with
from sleepingqueens.web.limits import LimitReached

# A class tablet remembers its class, so that the next child need not type the code.
CLASS_COOKIE = "class_code"
# Outlives a sign-in, until the tablet has been shown the way in again.
WAY_BACK_COOKIE = "was_in_class"
REMEMBERED = timedelta(days=365)


def remember_class(request: HttpRequest, response: HttpResponse, room: Classroom) -> None:
    _set(request, response, CLASS_COOKIE, room.code)


def remembered_class(request: HttpRequest) -> Classroom | None:
    """A cookie can hold a guess too. Past the limit pages still open, to take a card's code."""
    try:
        return class_with(request, request.COOKIES.get(CLASS_COOKIE, ""))
    except LimitReached:
        return None


def mark(request: HttpRequest, response: HttpResponse, room: Classroom) -> HttpResponse:
    """For the reply that signs a child in."""
    remember_class(request, response, room)
    _set(request, response, WAY_BACK_COOKIE, "yes")
    return response


def unmark(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """For the pages of the way in. From there, the front page is a guest's again."""
    if WAY_BACK_COOKIE in request.COOKIES and not session_children(request.session):
        response.delete_cookie(WAY_BACK_COOKIE, samesite="Lax")
    return response


def lead_back(request: HttpRequest) -> HttpResponse | None:
    """For a device on which nobody is signed in."""
    if not request.COOKIES.get(WAY_BACK_COOKIE):
        return None
    room = remembered_class(request)
    return redirect("join_class", room.code) if room else redirect("join")


def _set(request: HttpRequest, response: HttpResponse, name: str, value: str) -> None:
    secure = request.is_secure()
    response.set_cookie(name, value, REMEMBERED, secure=secure, httponly=True, samesite="Lax")
