import logging
import time
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from sleepingqueens.conf.logs import describe
from sleepingqueens.web.htmx import HtmxRequest
from sleepingqueens.web.views import unavailable

Handler = Callable[[HttpRequest], HttpResponse]

logger = logging.getLogger("sleepingqueens.access")


def never_store(get_response: Handler) -> Handler:
    """On a shared tablet, Back must not show the last person's page, or an old table."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Cache-Control"] = "no-store"
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware


def htmx_redirects(get_response: Handler) -> Callable[[HtmxRequest], HttpResponse]:
    """htmx would follow a redirect unseen, and put the whole page into a part of this one."""

    def middleware(request: HtmxRequest) -> HttpResponse:
        response = get_response(request)
        # Our own scripts send HX-Request too, but not this, and they notice a redirect.
        if response.status_code in (302, 303) and request.htmx.current_url:
            response.status_code = 200
            response["HX-Redirect"] = response["Location"]
            del response["Location"]
        return response

    return middleware


def access_log(get_response: Handler) -> Handler:
    if not settings.ACCESS_LOG:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = get_response(request)
        milliseconds = (time.perf_counter() - started) * 1000
        logger.info("%s %d %.0f ms", describe(request), response.status_code, milliseconds)
        return response

    return middleware


class StorageTrouble(MiddlewareMixin):
    """A full disk or an absent database: the transaction was rolled back, so say just that."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, OperationalError):
            return None
        cause = " ".join(str(exception).split())
        logging.getLogger(__name__).error("Cannot use the database: %s", cause)
        return unavailable()
