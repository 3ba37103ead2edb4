"""Turns away requests that are too big, unreadable over a limit or overtaken."""

import codecs
import logging
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import BadRequest
from django.db import DatabaseError, IntegrityError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from sleepingqueens.web.limits import LimitReached

_MISSING_PARENT = {"SQLITE_CONSTRAINT_FOREIGNKEY", "23503"}
# The `DoesNotExist` of each model whose rows can go while a view is using them.
erasable: set[type[Exception]] = set()

logger = logging.getLogger(__name__)


class Refusals(MiddlewareMixin):
    """Comes before the CSRF check, which reads the body."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: object
    ) -> HttpResponse | None:
        # Some character sets, such as UTF-7, can spell text that no database or page can hold.
        if request.encoding and codecs.lookup(request.encoding).name != "utf-8":
            raise BadRequest("Not UTF-8")
        length = request.META.get("CONTENT_LENGTH", "")
        if str(length).isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            # A view that takes files can name its own limit.
            page: Callable[[HttpRequest], HttpResponse] = getattr(view, "too_big_page", _too_big)
            return page(request)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if _was_overtaken(exception):
            logger.warning("A request lost its child or class to another: %r", type(exception))
            return HttpResponse(render_to_string("site/409.html"), status=409)
        if not isinstance(exception, LimitReached):
            return None
        page = render_to_string("site/429.html", {"advice": exception.message})
        return HttpResponse(page, status=429)


def _was_overtaken(exception: Exception) -> bool:
    """What a view had fetched was erased, merged or deleted before the view came to write."""
    if isinstance(exception, IntegrityError):
        cause = exception.__cause__
        codes = getattr(cause, "sqlite_errorname", None), getattr(cause, "sqlstate", None)
        return not _MISSING_PARENT.isdisjoint(codes)
    # Django has no class for a save that found no row.
    if type(exception) is DatabaseError:
        return "did not affect any rows" in str(exception)
    return isinstance(exception, tuple(erasable))


def _too_big(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("site/413.html"), status=413)
