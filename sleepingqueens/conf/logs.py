"""Logs name a request by its route, because an address can be a sign-in link."""

import logging
import os
import traceback
from typing import Any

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


class WithoutErrorText(logging.Formatter):
    """Gives an error's type and traceback but not its text, which may quote a name or a secret."""

    def format(self, record: logging.LogRecord) -> str:
        # Another handler may have left the whole text here.
        record.exc_text = None
        return super().format(record)

    def formatException(self, exc_info: Any) -> str:
        error: BaseException | None = exc_info[1]
        chain: list[BaseException] = []
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nwhich led to\n".join(map(_traceback, reversed(chain)))


def _traceback(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    # The system's own words, such as "No space left on device", quote nothing.
    reason = f": {os.strerror(error.errno)}" if isinstance(error, OSError) and error.errno else ""
    return f"Traceback (most recent call last):\n{frames}{name}{reason}"
