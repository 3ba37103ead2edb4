"""WhiteNoise, with hashed addresses and gzip. It needs a build step for both, and there is none.

One hash of all the files names their folder, as in /static/HASH/js/live.js. Scripts and styles
import each other by relative address, so they need no rewriting.
"""

import gzip
import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import patch_vary_headers
from whitenoise.middleware import WhiteNoiseMiddleware

ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")
HASHED = re.compile(r"/static/([0-9a-f]{12})/(.*)")


@cache
def current_hash() -> str:
    whole = hashlib.sha256()
    found = (each for finder in finders.get_finders() for each in finder.list(None))
    for name, storage in sorted(found, key=lambda each: each[0]):
        whole.update(name.encode() + Path(storage.path(name)).read_bytes())
    return whole.hexdigest()[:12]


class HashedAddresses(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        # In development files change while the server runs.
        return super().url(name if settings.DEBUG else f"{current_hash()}/{name}")


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        hashed = HASHED.fullmatch(request.path_info)
        if hashed:
            request.path_info = f"/static/{hashed[2]}"
        response: HttpResponseBase = super().__call__(request)
        # A page from before an upgrade still gets the file, but must not keep it under that hash.
        if hashed and hashed[1] == current_hash() and response.status_code in (200, 304):
            response["Cache-Control"] = f"max-age={self.FOREVER}, public, immutable"
        return response

    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponseBase:
        plain = WhiteNoiseMiddleware.serve(static_file, request)
        response: HttpResponseBase = plain
        wanted = ACCEPTS_GZIP.search(request.headers.get("Accept-Encoding", ""))
        if wanted and plain.status_code == 200 and plain.file_to_stream:
            with plain.file_to_stream as file:
                body = _compressed(file.name, static_file.etag)
            response = HttpResponse(body, headers=dict(plain.headers))
            response["Content-Encoding"] = "gzip"
            response["Content-Length"] = len(body)
        patch_vary_headers(response, ["Accept-Encoding"])
        return response


@lru_cache(maxsize=512)
def _compressed(path: str, etag: str) -> bytes:
    """`etag` is here so that a file edited in development is compressed again."""
    return gzip.compress(Path(path).read_bytes(), mtime=0)
