"""Event streams on the event loop; everything else is ordinary Django on a few threads."""

from typing import cast

from a2wsgi import WSGIMiddleware
from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, HTTPScope, Scope
from django.core.wsgi import get_wsgi_application
from django.db import connection

from sleepingqueens.bodies import with_whole_body
from sleepingqueens.live import streams
from sleepingqueens.one_trip import OneTrip

PAGE_THREADS = 8
# A class signs in all at once. In a queue of their own, they keep no move waiting.
SIGN_IN_PATHS = ("/join/", "/card/")
SIGN_IN_THREADS = 2
# Moves have a queue too, so that no report or export delays them. SQLite takes one writer at a
# time, and more threads would only fight over the interpreter.
MOVE_PATH = "/games/"
MOVE_THREADS = 1 if connection.vendor == "sqlite" else 4

_django = get_wsgi_application()


def _on_threads(count: int) -> ASGI3Application:
    return cast(ASGI3Application, WSGIMiddleware(_django, workers=count))  # type: ignore[arg-type]


_pages = _on_threads(PAGE_THREADS)
_sign_ins = _on_threads(SIGN_IN_THREADS)
_moves = OneTrip(_django, MOVE_THREADS)


async def application(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    if scope["type"] == "http" and (channel := streams.channel_at(scope["path"])):
        await streams.serve(channel, scope, receive, send)
    elif scope["type"] == "http":
        await with_whole_body(_queue_for(scope), scope, receive, send)


def _queue_for(scope: HTTPScope) -> ASGI3Application:
    if scope["method"] == "POST" and scope["path"].startswith(MOVE_PATH):
        return _moves
    return _sign_ins if scope["path"].startswith(SIGN_IN_PATHS) else _pages
