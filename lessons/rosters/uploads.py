"""Taking a class list without its ever touching the disk."""

import io
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.files.uploadedfile import InMemoryUploadedFile
from django.core.files.uploadhandler import FileUploadHandler
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from lessons.rosters.limits import MOST_BYTES, too_big


class InMemoryOnly(FileUploadHandler):
    """Keeps one byte more than the limit, which is enough for the reader to refuse."""

    def new_file(self, *args: Any, **kwargs: Any) -> None:
        super().new_file(*args, **kwargs)
        self.kept = io.BytesIO()

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        self.kept.write(raw_data[: max(MOST_BYTES + 1 - start, 0)])

    def file_complete(self, file_size: int) -> InMemoryUploadedFile:
        size = self.kept.tell()
        self.kept.seek(0)
        return InMemoryUploadedFile(self.kept, self.field_name, self.file_name, None, size, None)


def uploads_in_memory(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The usual CSRF check reads the body too early for this, so it is made here instead."""
    protected = csrf_protect(view)

    @csrf_exempt
    @wraps(view)
    def guarded(request: HttpRequest, /, **kwargs: Any) -> HttpResponse:
        request.upload_handlers = [InMemoryOnly(request)]
        return protected(request, **kwargs)

    vars(guarded)["too_big_page"] = _too_big_page
    return guarded


def _too_big_page(request: HttpRequest) -> HttpResponse:
    return render(request, "rosters/too_big.html", {"problem": too_big().message}, status=413)
