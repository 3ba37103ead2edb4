"""Event streams on the event loop; everything else is ordinary Django on a few threads."""

from typing import cast

from a2wsgi import WSGIMiddleware
from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope
from django.core.wsgi import get_wsgi_application

from sleepingqueens.bodies import with_whole_body
from sleepingqueens.live import streams

PAGE_THREADS = 8
# A class signs in all at once. In a queue of their own, they keep no move waiting.
SIGN_IN_PATHS = ("/join/", "/card/")
SIGN_IN_THREADS = 2

_django = get_wsgi_application()


def _on_threads(count: int) -> ASGI3Application:
    return cast(ASGI3Application, WSGIMiddleware(_django, workers=count))  # type: ignore[arg-type]


_pages = _on_threads(PAGE_THREADS)
_sign_ins = _on_threads(SIGN_IN_THREADS)


async def application(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    if scope["type"] == "http" and (channel := streams.channel_at(scope["path"])):
        await streams.serve(channel, scope, receive, send)
    elif scope["type"] == "http":
        pages = _sign_ins if scope["path"].startswith(SIGN_IN_PATHS) else _pages
        await with_whole_body(pages, scope, receive, send)
