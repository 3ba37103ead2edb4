"""A form that is sent again, after a second tap or a lost reply, has its first result."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from sleepingqueens.resends import ledger
from sleepingqueens.resends.fingerprints import contents_of, digest
from sleepingqueens.resends.replies import redirect_in, repeated
from sleepingqueens.web.htmx import HtmxRequest
from sleepingqueens.web.middleware import Handler


@dataclass(frozen=True)
class Sending:
    """For a view that changes something and answers with a page, which is never kept."""

    again: bool
    # The same for each copy of the form, and not to be worked out from what is stored.
    secret: str


def sending_of(request: HttpRequest) -> Sending | None:
    return vars(request).get("sending")


def one_result(get_response: Handler) -> Callable[[HtmxRequest], HttpResponse]:
    """Comes before the session and the CSRF check: the first copy may have replaced both."""

    def middleware(request: HtmxRequest) -> HttpResponse:
        contents = contents_of(request) if request.method == "POST" else None
        # A repeat skips the CSRF check, so it is only for the browser that passed it.
        cookie = contents and request.COOKIES.get(settings.CSRF_COOKIE_NAME)
        entry = None
        if contents and cookie:
            # The view will meet the same trouble, and has a page for it.
            with suppress(OperationalError):
                entry = ledger.enter(digest("form", contents), digest("browser", cookie))
        if entry is None:
            return get_response(request)
        form, new = entry
        if form.redirect:
            return repeated(request, form.redirect)
        secret = digest("secret", f"{form.at.timestamp()} {contents}")[:32]
        vars(request)["sending"] = Sending(not new, secret)
        response = get_response(request)
        form.redirect = redirect_in(request, response)
        if rotated := response.cookies.get(settings.CSRF_COOKIE_NAME):
            form.browsers = list({*form.browsers, digest("browser", rotated.value)})
        with suppress(OperationalError):
            ledger.close(form)
        return response

    return middleware
