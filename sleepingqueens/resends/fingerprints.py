"""Knowing a form again: by the id that `js/taps.js` gives it, and all that it holds."""

import hashlib
import io
import json
import re

from django.core.exceptions import SuspiciousOperation
from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.http import HttpRequest, QueryDict
from django.http.multipartparser import MultiPartParser, MultiPartParserError
from django.utils.crypto import salted_hmac

from sleepingqueens.web.htmx import HtmxRequest

ID_FIELD = "sent_as"
_ID = re.compile(r"[0-9a-f]{32}")


def contents_of(request: HtmxRequest) -> str | None:
    """None for a form without an id, and for one that is unreadable and will be refused."""
    try:
        if ID_FIELD.encode() not in request.body:
            return None
        fields, files = _parsed(request)
    except (SuspiciousOperation, MultiPartParserError, ValueError):
        return None
    if not _ID.fullmatch(fields.get(ID_FIELD, "")):
        return None
    # The token differs each time that the form's page is fetched.
    typed = [each for each in fields.lists() if each[0] != "csrfmiddlewaretoken"]
    return json.dumps([request.get_full_path(), request.htmx.target, typed, files])


def digest(purpose: str, text: str) -> str:
    """The id is never stored, so even the secret key is no help in guessing a form's password."""
    return salted_hmac(f"{__name__}.{purpose}", text, algorithm="sha256").hexdigest()


def _parsed(request: HttpRequest) -> tuple[QueryDict, list[str]]:
    """Leaves `request.POST` unread, since a view may choose its own upload handlers."""
    if request.content_type != "multipart/form-data":
        return QueryDict(request.body), []
    parser = MultiPartParser(request.META, io.BytesIO(request.body), [MemoryFileUploadHandler()])
    fields, files = parser.parse()
    uploads = [file for name in files for file in files.getlist(name)]
    return fields, [hashlib.sha256(file.read()).hexdigest() for file in uploads]
