"""Files that take long to make. A thread writes each whole, and the event loop sends it on.

So a browser that stops reading holds no thread and no database snapshot, and one that leaves
stops the work.
"""

import asyncio
import io
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from contextvars import ContextVar
from typing import IO, Any

from a2wsgi.wsgi import build_environ
from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, Scope
from django.core.handlers.wsgi import WSGIHandler

CHUNK_BYTES = 64 * 1024
SECONDS_TO_TAKE_A_CHUNK = 120.0

Headers = list[tuple[bytes, bytes]]

_browser_left: ContextVar[threading.Event] = ContextVar("browser_left")


class _Abandoned(BaseException):
    """Not an Exception, which Django would log and answer with an error page."""


def stop_if_abandoned() -> None:
    """For the loop that makes a file, to call as it goes."""
    left = _browser_left.get(None)
    if left and left.is_set():
        raise _Abandoned


class Downloads:
    """For use behind `with_whole_body`."""

    def __init__(self, django: WSGIHandler, threads: int) -> None:
        self.django = django
        self.pool = ThreadPoolExecutor(threads, thread_name_prefix="downloads")

    async def __call__(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        request: Any = await receive()
        environ = build_environ(scope, io.BytesIO(request["body"]))  # type: ignore[arg-type]
        left = threading.Event()
        # All that can still arrive is word that the browser has gone.
        watcher = asyncio.ensure_future(receive())
        watcher.add_done_callback(lambda _: left.set())
        try:
            trip = asyncio.get_running_loop().run_in_executor
            if made := await trip(self.pool, self._make, environ, left):
                with made[2], suppress(TimeoutError):
                    await _send(*made, send, left)
        finally:
            watcher.cancel()

    def _make(self, environ: Any, left: threading.Event) -> tuple[int, Headers, IO[bytes]] | None:
        headers: dict[str, list[str]] = {}

        def start_response(status: str, pairs: list[tuple[str, str]], *_: object) -> Any:
            for name, value in pairs:
                headers.setdefault(name.lower(), []).append(value.strip())

        _browser_left.set(left)
        # It has no name, so not even a crash leaves it behind.
        file = tempfile.SpooledTemporaryFile(CHUNK_BYTES)  # noqa: SIM115 (the sender closes it)
        try:
            stop_if_abandoned()
            response: Any = self.django(environ, start_response)
            with closing(response):
                for chunk in response:
                    file.write(chunk)
        except _Abandoned:
            file.close()
            return None
        # So that a browser can tell a file that was cut short.
        headers["content-length"] = [str(file.tell())]
        file.seek(0)
        encoded = [(a.encode(), b.encode("latin1")) for a, each in headers.items() for b in each]
        return response.status_code, encoded, file


async def _send(
    status: int, headers: Headers, file: IO[bytes], send: ASGISendCallable, left: threading.Event
) -> None:
    await send(
        {"type": "http.response.start", "status": status, "headers": headers, "trailers": False}
    )
    while not left.is_set() and (chunk := file.read(CHUNK_BYTES)):
        async with asyncio.timeout(SECONDS_TO_TAKE_A_CHUNK):
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
        # Sending to a quick browser never waits, and would keep the loop from the moves.
        await asyncio.sleep(0)
    await send({"type": "http.response.body", "body": b"", "more_body": False})
