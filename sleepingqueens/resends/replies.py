"""What is kept of a reply: where it led and its cookies, which a sign-in or a hand-over changes."""

from typing import TypedDict

from django.contrib import messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _


class Redirect(TypedDict):
    status: int
    headers: dict[str, str]
    cookies: list[str]
    # A message may name a child, so only its language is kept.
    told_in: str


def redirect_in(request: HttpRequest, response: HttpResponse) -> Redirect | None:
    """None for a page or a refusal, which the form may be given afresh."""
    headers = {name: response[name] for name in ("Location", "HX-Redirect") if name in response}
    if not headers:
        return None
    cookies = dict(response.cookies)
    has_news = cookies.pop(CookieStorage.cookie_name, None)
    levels = [message.level for message in messages.get_messages(request)] if has_news else []
    if levels and min(levels) >= messages.WARNING:
        return None
    return Redirect(
        status=response.status_code,
        headers=headers,
        cookies=[cookie.OutputString() for cookie in cookies.values()],
        told_in=response.get("Content-Language", "") if levels else "",
    )


def repeated(request: HttpRequest, redirect: Redirect) -> HttpResponse:
    response = HttpResponse(status=redirect["status"], headers=redirect["headers"])
    for cookie in redirect["cookies"]:
        response.cookies.load(cookie)
    if redirect["told_in"]:
        news = CookieStorage(request)
        # If the first reply did arrive, its own message is waiting.
        if not len(news):
            with translation.override(redirect["told_in"]):
                news.add(messages.SUCCESS, _("That was sent twice, and counted once."))
            news.update(response)
    return response
