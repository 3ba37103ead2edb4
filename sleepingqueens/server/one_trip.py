"""Runs a small request in one trip to a thread and back.

a2wsgi, which can stream, crosses between the thread and the event loop five times a request, and
each push would cross once more. For a move, those crossings cost a fifth of the CPU.
"""

import asyncio
import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from a2wsgi.wsgi import build_environ
from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, Scope
from django.core.handlers.wsgi import WSGIHandler

from sleepingqueens.live.subscriber import held_back

Headers = list[tuple[bytes, bytes]]


class OneTrip:
    """For use behind `with_whole_body`."""

    def __init__(
        self, django: WSGIHandler, threads: int, first: Callable[[], None] | None = None
    ) -> None:
        self.django = django
        self.pool = ThreadPoolExecutor(threads, thread_name_prefix="trips", initializer=first)

    async def __call__(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        request: Any = await receive()
        environ = build_environ(scope, io.BytesIO(request["body"]))  # type: ignore[arg-type]
        pushes: list[Callable[[], None]] = []
        try:
            trip = asyncio.get_running_loop().run_in_executor
            status, headers, body = await trip(self.pool, self._answer, environ, pushes)
        finally:
            for push in pushes:
                push()
        await send(
            {"type": "http.response.start", "status": status, "headers": headers, "trailers": False}
        )
        await send({"type": "http.response.body", "body": body, "more_body": False})

    def _answer(self, environ: Any, pushes: list[Callable[[], None]]) -> tuple[int, Headers, bytes]:
        headers: Headers = []

        def start_response(status: str, pairs: list[tuple[str, str]], *_: object) -> Any:
            headers.extend((a.encode("latin1"), b.strip().encode("latin1")) for a, b in pairs)

        with held_back(pushes):
            response: Any = self.django(environ, start_response)
            try:
                return response.status_code, headers, b"".join(response)
            finally:
                response.close()
