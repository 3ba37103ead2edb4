"""Each page is written in its reader's language and signs, or in those of the class it names."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from sleepingqueens.accounts.access import playing_children
from sleepingqueens.accounts.models import Adult
from sleepingqueens.accounts.preferences import reader_of, signs_of_class
from sleepingqueens.languages import names, signs
from sleepingqueens.languages.readers import Reader, reading

# Parameters of routes that lead to a class, each with its lookup from `Classroom`.
CLASS_PARAMETERS = {"classroom_id": "pk"}


class OwnLanguageAndSigns:
    """Follows Django's LocaleMiddleware, which has activated the browser's language."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with names.noted(), reading(_reader_at(request)):
            response = self.get_response(request)
            response.setdefault("Content-Language", translation.get_language())
            if _is_page(response) and names.need_tidying(response.content):
                response.content = names.tidied(response.text)
        return response

    def process_view(
        self, request: HttpRequest, view: object, args: object, named: dict[str, Any]
    ) -> None:
        for parameter in CLASS_PARAMETERS.keys() & named.keys():
            signs.activate(signs_of_class(**{CLASS_PARAMETERS[parameter]: named[parameter]}))


def _reader_at(request: HttpRequest) -> Reader:
    """The adult and the children are remembered, so the view's own asking costs no more."""
    language = translation.get_language()
    try:
        if SESSION_KEY in request.session and isinstance(request.user, Adult):
            return reader_of(request.user, [], language)
        return reader_of(None, playing_children(request), language)
    except DatabaseError:
        # The view will meet the same trouble, and has a page for it.
        return Reader(language, language)


def _is_page(response: HttpResponse) -> bool:
    is_html = response.get("Content-Type", "").startswith("text/html")
    return is_html and not response.streaming and response.status_code < 500
