"""A stream's visits to Django: short jobs on a few threads, so that no stream pins one."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import TypeVar

from django.conf import settings
from django.contrib.auth import get_user
from django.db import close_old_connections
from django.http import HttpRequest

from sleepingqueens.accounts.access import playing_children
from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.accounts.preferences import reader_of
from sleepingqueens.accounts.visitor import Visitor, visitor_of
from sleepingqueens.languages import names
from sleepingqueens.languages.readers import reading
from sleepingqueens.live import topics
from sleepingqueens.live.subscriber import Parts, Subscriber

Result = TypeVar("Result")

_pool = ThreadPoolExecutor(max_workers=2, thread_name_prefix="live")


async def audience_of(subscriber: Subscriber) -> Hashable | None:
    name, key = subscriber.channel
    authorise = topics.registry[name].authorise

    def check() -> Hashable | None:
        visitor, adult, playing = _visitor(subscriber.session_key)
        subscriber.accounts = (visitor.adult_id,) if visitor.adult_id else visitor.playing_ids
        if visitor.covering:
            subscriber.accounts = (("cover", visitor.covering),)
        reader = reader_of(adult, playing, subscriber.reader.browser_language)
        subscriber.reader = reader._replace(signs=str(reader.signs))
        return authorise(visitor, key)

    return await _run(subscriber, check)


async def current_view(subscriber: Subscriber) -> str:
    name, key = subscriber.channel
    return await drawn(subscriber, {name: partial(topics.registry[name].current, key)})


async def drawn(subscriber: Subscriber, parts: Parts) -> str:
    def draw() -> str:
        html = "".join(part(subscriber.audience) for part in parts.values())
        return names.tidied(html)

    return await _run(subscriber, draw)


async def glance(subscriber: Subscriber) -> object:
    name, key = subscriber.channel
    look = topics.registry[name].glance
    return await _run(subscriber, partial(look, key)) if look else None


def _visitor(session_key: str | None) -> tuple[Visitor, Adult | None, list[Child]]:
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    # This is what notices a changed password or a deactivated account.
    user = get_user(request)
    visitor = visitor_of(request.session)
    if isinstance(user, Adult):
        return visitor, user, []
    return replace(visitor, adult_id=None), None, playing_children(request)


async def _run(subscriber: Subscriber, job: Callable[[], Result]) -> Result:
    def work() -> Result:
        close_old_connections()
        with reading(subscriber.reader), names.noted():
            return job()

    return await asyncio.get_running_loop().run_in_executor(_pool, work)
