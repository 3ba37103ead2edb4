"""Event streams on the event loop; everything else is ordinary Django on a few threads."""

from typing import cast

from a2wsgi import WSGIMiddleware
from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope
from django.core.wsgi import get_wsgi_application

from sleepingqueens.live import streams

PAGE_THREADS = 8

_pages = cast(
    ASGI3Application,
    WSGIMiddleware(get_wsgi_application(), workers=PAGE_THREADS),  # type: ignore[arg-type]
)


async def application(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    if scope["type"] == "http" and (channel := streams.channel_at(scope["path"])):
        await streams.serve(channel, scope, receive, send)
    else:
        await _pages(scope, receive, send)
