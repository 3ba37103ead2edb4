"""Event streams on the event loop; everything else is ordinary Django on a few threads."""

import re
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, HTTPScope, Scope
from django.core.wsgi import get_wsgi_application
from django.db import connection

from sleepingqueens import right_of_way
from sleepingqueens.live import streams
from sleepingqueens.server.bodies import SMALL_BYTES, with_whole_body
from sleepingqueens.server.downloads import Downloads
from sleepingqueens.server.one_trip import OneTrip

PAGE_THREADS = 8
# A class signs in all at once. In a queue of their own, they keep no move waiting.
SIGN_IN_PATHS = ("/join/", "/card/")
SIGN_IN_THREADS = 2
# Moves have a queue too, so that no report or export delays them. SQLite takes one writer at a
# time, and more threads would only fight over the interpreter.
MOVE_PATHS = ("/games/", "/flights/")
MOVE_THREADS = 1 if connection.vendor == "sqlite" else 4
DOWNLOAD_ADDRESS = re.compile(rb".*/(export/\?(.*&)?file=|everything/\?)")
DOWNLOAD_THREADS = 2
# Reading one spreadsheet can take 80 MB, so they take turns.
UPLOAD_THREADS = 1

_django = get_wsgi_application()


def _after_moves(environ: Any, start_response: Any) -> Any:
    """Or a rush of pages would leave a move one thread's share of the interpreter."""
    right_of_way.give_way()
    return _django(environ, start_response)


def _on_threads(count: int) -> ASGI3Application:
    return cast(ASGI3Application, WSGIMiddleware(_after_moves, workers=count))


_pages = _on_threads(PAGE_THREADS)
_sign_ins = _on_threads(SIGN_IN_THREADS)
_moves = OneTrip(_django, MOVE_THREADS, first=right_of_way.note_move_thread)
_downloads = Downloads(_django, DOWNLOAD_THREADS)
_uploads = OneTrip(_django, UPLOAD_THREADS)


async def application(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    if scope["type"] == "http" and (channel := streams.channel_at(scope["path"])):
        await streams.serve(channel, scope, receive, send)
    elif scope["type"] == "http":
        await with_whole_body(_queue_for(scope), scope, receive, send)


async def _move(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    with right_of_way.for_a_move():
        await _moves(scope, receive, send)


def _queue_for(scope: HTTPScope) -> ASGI3Application:
    if scope["method"] == "POST" and scope["path"].startswith(MOVE_PATHS):
        return _move
    if scope["path"].startswith(SIGN_IN_PATHS):
        return _sign_ins
    if scope["method"] == "POST" and scope["path"] == "/site/backup/":
        return _downloads
    if scope["method"] == "POST":
        return _uploads if _is_upload(scope) else _pages
    address = b"%s?%s" % (scope["raw_path"], scope["query_string"])
    return _downloads if DOWNLOAD_ADDRESS.match(address) else _pages


def _is_upload(scope: HTTPScope) -> bool:
    """A file, or the long form that carries a list from its preview."""
    headers = dict(scope["headers"])
    is_long = int(headers.get(b"content-length", 0)) > SMALL_BYTES
    return is_long or headers.get(b"content-type", b"").lower().startswith(b"multipart/")
