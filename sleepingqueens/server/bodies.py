"""Takes in a request's body on the event loop, so that a slow or endless one pins no thread."""

import asyncio
from contextlib import AsyncExitStack

from asgiref.typing import (
    ASGI3Application,
    ASGIReceiveCallable,
    ASGIReceiveEvent,
    ASGISendCallable,
    HTTPScope,
)
from django.conf import settings
from django.utils.http import parse_header_parameters

SECONDS_TO_SEND = 60.0
# Every move and nearly every form is smaller. Larger bodies queue, which bounds the memory held.
SMALL_BYTES = 64 * 1024
LARGE_AT_ONCE = 8
# A browser that is still sending would show a broken connection in place of the refusal.
MOST_DISCARDED_BYTES = 100 * 1024 * 1024

_large = asyncio.Semaphore(LARGE_AT_ONCE)


class _Gone(Exception):
    """The sender left before the body ended."""


async def with_whole_body(
    pages: ASGI3Application, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
) -> None:
    """`pages` gets a true Content-Length, and none of a body that is over the limit."""
    async with AsyncExitStack() as held:
        try:
            async with asyncio.timeout(SECONDS_TO_SEND):
                body, length = await _read(receive, held)
        except _Gone:
            return
        except TimeoutError:
            await _refuse(send, 408)
            return
        if not _has_readable_type(scope):
            await _refuse(send, 400)
            return

        unread: list[ASGIReceiveEvent] = [
            {"type": "http.request", "body": body, "more_body": False}
        ]

        async def whole_body() -> ASGIReceiveEvent:
            return unread.pop() if unread else await receive()

        if length:
            framing = (b"content-length", b"transfer-encoding")
            headers = [header for header in scope["headers"] if header[0] not in framing]
            scope = scope.copy()
            scope["headers"] = [*headers, (b"content-length", b"%d" % length)]
        await pages(scope, whole_body, send)


async def _read(receive: ASGIReceiveCallable, held: AsyncExitStack) -> tuple[bytes, int]:
    kept, length, more = bytearray(), 0, True
    while more and length <= MOST_DISCARDED_BYTES:
        message = await receive()
        if message["type"] != "http.request":
            raise _Gone
        chunk, more = message["body"], message["more_body"]
        if length <= SMALL_BYTES < length + len(chunk):
            await held.enter_async_context(_large)
        length += len(chunk)
        if length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            kept += chunk
        else:
            kept.clear()
    return bytes(kept), length


def _has_readable_type(scope: HTTPScope) -> bool:
    """Django reads this header before it is ready to turn an error into a reply."""
    kinds = [value for name, value in scope["headers"] if name == b"content-type"]
    try:
        parse_header_parameters(b",".join(kinds).decode("latin1"))
    except (LookupError, ValueError):
        return False
    return True


async def _refuse(send: ASGISendCallable, status: int) -> None:
    headers = [(b"connection", b"close"), (b"content-length", b"0")]
    await send(
        {"type": "http.response.start", "status": status, "headers": headers, "trailers": False}
    )
    await send({"type": "http.response.body", "body": b"", "more_body": False})
