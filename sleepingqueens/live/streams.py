"""The ASGI application for /live/<topic>/<key>. No middleware runs, so it makes its own checks."""

import asyncio
import io
import logging
import math
import random
import re
import time

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import OperationalError
from django.utils.translation import get_language_from_request

from sleepingqueens.live import access, allowance, hub, topics
from sleepingqueens.live.subscriber import Channel, Subscriber, encode

# The watchdog in live.js allows for two missed heartbeats.
HEARTBEAT_SECONDS = 10.0
RECHECK_SECONDS = 60.0
GLANCE_SECONDS = 8.0
# A browser opens six at most. The rest is room for ones that died without a word.
MOST_STREAMS_A_SESSION = 20
# A named event, because a page's script cannot see comments.
HEARTBEAT = b"event: heartbeat\ndata:\n\n"
PATH = re.compile(r"/live/([\w-]+)/([\w.:-]{1,100})/?", re.ASCII)

logger = logging.getLogger(__name__)


def channel_at(path: str) -> Channel | None:
    match = PATH.fullmatch(path)
    return Channel(*match.groups()) if match and match[1] in topics.registry else None


async def serve(
    channel: Channel, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
) -> None:
    try:
        request = ASGIRequest(scope, io.BytesIO())
        request.get_host()
    except (DisallowedHost, ValueError):
        return await _refuse(send, 400)
    if request.method != "GET":
        return await _refuse(send, 405)

    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    subscriber = Subscriber(channel, session_key, get_language_from_request(request))
    if session_key and len(hub.of_session(subscriber.session)) >= MOST_STREAMS_A_SESSION:
        return await _refuse(send, 429)
    del request  # A stream lasts, and there may be thousands.
    # Joined before it is authorised, so that a sign-out in between still closes it.
    hub.add(subscriber)
    watcher = asyncio.create_task(_close_on_disconnect(subscriber, receive))
    try:
        return await _stream(subscriber, send)
    finally:
        watcher.cancel()
        hub.remove(subscriber)
        hub.report(subscriber, ended=True)


async def _stream(subscriber: Subscriber, send: ASGISendCallable) -> None:
    try:
        subscriber.audience = await access.audience_of(subscriber)
    except OperationalError:
        # Every open page keeps trying, and its polls log the cause.
        return await _refuse(send, 503)
    if subscriber.audience is None:
        return await _refuse(send, 404)
    if allowance.is_spent(subscriber.accounts):
        return await _refuse(send, 429)
    try:
        with allowance.holding(subscriber.accounts):
            await _start(send, 200, b"text/event-stream; charset=utf-8")
            await _relay(subscriber, send)
    except Exception:
        logger.exception("A stream of the topic %s failed", subscriber.channel.topic)
    return await _write(send, b"", more=False)


async def _relay(subscriber: Subscriber, send: ASGISendCallable) -> None:
    # A class opens its streams together, and must not have them all checked together.
    checked = time.monotonic() - random.uniform(0, RECHECK_SECONDS / 2)
    topic = topics.registry[subscriber.channel.topic]
    seen, glance_at = None, math.inf
    hub.report(subscriber)
    while not subscriber.closed:
        if time.monotonic() - checked > RECHECK_SECONDS:
            if await access.audience_of(subscriber) != subscriber.audience:
                return
            hub.report(subscriber)
            checked = time.monotonic()
        if topic.glance and (subscriber.behind or time.monotonic() >= glance_at):
            before, seen = seen, await access.glance(subscriber)
            glance_at = time.monotonic() + GLANCE_SECONDS
            subscriber.behind |= seen != before
        await _send_next(subscriber, send)
        await subscriber.rest(topic.rest_seconds)
        await subscriber.wait(min(HEARTBEAT_SECONDS, glance_at - time.monotonic()))


async def _send_next(subscriber: Subscriber, send: ASGISendCallable) -> None:
    """Apart from `_relay`, so that a waiting stream does not hold on to its last message."""
    if subscriber.behind:
        # Cleared first: what is published during the rendering must queue up behind it.
        subscriber.behind, subscriber.parts = False, {}
        event = encode(await access.current_view(subscriber))
    elif subscriber.parts:
        parts, subscriber.parts = subscriber.parts, {}
        event = encode(await access.drawn(subscriber, parts))
    else:
        event = subscriber.queue.popleft() if subscriber.queue else HEARTBEAT
    if not subscriber.closed:
        await _write(send, event, more=True)


async def _close_on_disconnect(subscriber: Subscriber, receive: ASGIReceiveCallable) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    subscriber.close()


async def _refuse(send: ASGISendCallable, status: int) -> None:
    await _start(send, status, b"text/plain")
    await _write(send, b"", more=False)


async def _start(send: ASGISendCallable, status: int, content_type: bytes) -> None:
    headers = [
        (b"content-type", content_type),
        (b"cache-control", b"no-store"),
        (b"x-content-type-options", b"nosniff"),
        (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
        # Asks nginx to pass each event on at once.
        (b"x-accel-buffering", b"no"),
    ]
    await send(
        {"type": "http.response.start", "status": status, "headers": headers, "trailers": False}
    )


async def _write(send: ASGISendCallable, body: bytes, *, more: bool) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": more})
