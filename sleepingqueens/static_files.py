"""WhiteNoise, with gzip. It can only compress in a build step, and the site has none."""

import gzip
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import patch_vary_headers
from whitenoise.middleware import WhiteNoiseMiddleware

ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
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
