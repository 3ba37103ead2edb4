"""A stream's visits to Django: short jobs on a few threads, so that no stream pins one."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib import import_module
from typing import TypeVar

from django.conf import settings
from django.contrib.auth import get_user
from django.db import close_old_connections
from django.http import HttpRequest
from django.utils import translation

from sleepingqueens.accounts.visitor import Visitor, visitor_of
from sleepingqueens.live import topics
from sleepingqueens.live.subscriber import Subscriber

Result = TypeVar("Result")

_pool = ThreadPoolExecutor(max_workers=2, thread_name_prefix="live")


async def audience_of(subscriber: Subscriber) -> Hashable | None:
    name, key = subscriber.channel
    authorise = topics.registry[name].authorise

    def check() -> Hashable | None:
        visitor = _visitor(subscriber.session_key)
        subscriber.accounts = (visitor.adult_id,) if visitor.adult_id else visitor.playing_ids
        return authorise(visitor, key)

    return await _run(subscriber, check)


async def current_view(subscriber: Subscriber) -> str:
    name, key = subscriber.channel
    return await _run(subscriber, lambda: topics.registry[name].current(key, subscriber.audience))


def _visitor(session_key: str | None) -> Visitor:
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    # This is what notices a changed password or a deactivated account.
    signed_in = get_user(request).is_authenticated
    visitor = visitor_of(request.session)
    return visitor if signed_in else replace(visitor, adult_id=None)


async def _run(subscriber: Subscriber, job: Callable[[], Result]) -> Result:
    def work() -> Result:
        close_old_connections()
        with translation.override(subscriber.language):
            return job()

    return await asyncio.get_running_loop().run_in_executor(_pool, work)
