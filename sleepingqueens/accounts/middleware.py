from collections.abc import Callable

from django.contrib.auth import SESSION_KEY
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from sleepingqueens.accounts.access import playing_children
from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.accounts.preferences import reader_of, signs_of
from sleepingqueens.languages import signs
from sleepingqueens.languages.isolation import names_to_isolate
from sleepingqueens.languages.readers import reading

Handler = Callable[[HttpRequest], HttpResponse]


def own_language_and_signs(get_response: Handler) -> Handler:
    """Follows Django's LocaleMiddleware, which has activated the browser's language."""

    def middleware(request: HttpRequest) -> HttpResponse:
        adult, playing = _people_at(request)
        with reading(reader_of(adult, playing, translation.get_language())), signs.scope():
            response = get_response(request)
            response.setdefault("Content-Language", translation.get_language())
            if _is_page(response):
                _swap_signs(response, signs.activated() or signs_of(adult, playing))
        return response

    return middleware


def _people_at(request: HttpRequest) -> tuple[Adult | None, list[Child]]:
    """Both are remembered, so the view's own asking costs no more."""
    try:
        if SESSION_KEY in request.session and isinstance(request.user, Adult):
            return request.user, []
        return None, playing_children(request)
    except DatabaseError:
        # The view will meet the same trouble, and has a page for it.
        return None, []


def _is_page(response: HttpResponse) -> bool:
    is_html = response.get("Content-Type", "").startswith("text/html")
    return (
        is_html and not response.streaming and bool(response.content) and response.status_code < 500
    )


def _swap_signs(response: HttpResponse, setting: str) -> None:
    if setting not in ("", signs.USUAL) or b".." in response.content or names_to_isolate():
        response.content = signs.in_html(response.text, setting)
