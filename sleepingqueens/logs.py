"""Logs name a request by its route, because an address can be a sign-in link."""

import logging

from django.http import HttpRequest


def describe(request: HttpRequest) -> str:
    match = request.resolver_match
    return f"{request.method} " + (f"/{match.route}" if match else "(no route)")


class HideAddresses(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if record.name.startswith("django.security."):
            # A refused request is no fault in the code, so its traceback says nothing.
            record.exc_info = None
        if record.name == "django.security.DisallowedHost":
            record.msg = record.getMessage().replace("ALLOWED_", "SLEEPINGQUEENS_ALLOWED_")
            record.args = ()
        elif isinstance(request, HttpRequest):
            record.msg = "%s %s"
            record.args = (describe(request), getattr(record, "status_code", ""))
        return True
