"""Who is following what in this process. Every function may be called from any thread."""

import logging
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from sleepingqueens.languages import names
from sleepingqueens.languages.readers import Reader, reading
from sleepingqueens.live import presence, relay, topics
from sleepingqueens.live.subscriber import Channel, Parts, Subscriber, digest, encode

logger = logging.getLogger(__name__)

_lock = threading.Lock()
_channels: dict[Channel, set[Subscriber]] = {}


def publish(name: str, key: str, render: Callable[[Any], str | None] | None = None) -> None:
    """Sends `render(audience)`, or else the topic's current view, to a channel's followers.

    Call it after the commit. It renders here and now, once for each audience and language.
    An audience for which it gives None is sent nothing.
    Two threads' messages can cross, so the HTML should carry a version.
    """
    channel = Channel(name, str(key))
    relay.tell("changed", *channel)
    groups: defaultdict[tuple[Hashable, Reader], list[Subscriber]] = defaultdict(list)
    for subscriber in subscribers(channel):
        if subscriber.audience is not None and not subscriber.closed:
            groups[subscriber.audience, subscriber.reader].append(subscriber)
    for (audience, reader), group in groups.items():
        try:
            view = render or partial(topics.registry[name].current, channel.key)
            with reading(reader):
                html = view(audience)
        except Exception:
            logger.exception("Could not render an update for the topic %s", name)
            # They have missed something; reconnecting brings them the current view.
            _close(group)
        else:
            if html is not None:
                event = encode(names.tidied(html))
                for subscriber in group:
                    subscriber.deliver(event)


def publish_soon(name: str, key: str, parts: Parts | None = None) -> None:
    """For busy channels: each follower is sent `parts`, or else the current view, once rested.

    Nothing is drawn here, and a part that changes again meanwhile is drawn once.
    """
    channel = Channel(name, str(key))
    relay.tell("changed", *channel)
    for subscriber in subscribers(channel):
        if parts:
            subscriber.gather(parts)
        else:
            subscriber.catch_up()


def listeners(name: str, key: str) -> list[Hashable]:
    """The audience of each open stream on a channel."""
    channel = Channel(name, str(key))
    here = [each.audience for each in subscribers(channel) if not each.closed]
    return [each for each in here if each is not None] + presence.audiences(channel)


def close_channel(name: str, key: str) -> None:
    """Ends a channel's streams. Browsers reconnect, and are authorised afresh."""
    relay.tell("close_channel", name, str(key))
    _close(subscribers(Channel(name, str(key))))


def close_session(session_key: str | None) -> None:
    """Ends one browser's streams, as when its adult signs out."""
    if session_key:
        # The key itself could end up in the database's log.
        relay.tell("close_session", digest(session_key))
        _close(of_session(digest(session_key)))


def of_session(session: str) -> list[Subscriber]:
    return [each for each in _everyone() if each.session == session]


def report(subscriber: Subscriber, *, ended: bool = False) -> None:
    relay.tell("stream", *subscriber.channel, subscriber.id, None if ended else subscriber.audience)


def hear(*message: Any) -> None:
    """Acts on what another process has told the relay."""
    match message:
        case "changed", name, key:
            for subscriber in subscribers(Channel(name, key)):
                subscriber.catch_up()
        case "close_channel", name, key:
            _close(subscribers(Channel(name, key)))
        case "close_session", session:
            _close(of_session(session))
        case "stream", name, key, stream, audience:
            hashable = tuple(audience) if isinstance(audience, list) else audience
            presence.note(Channel(name, key), stream, hashable)


def close_all() -> None:
    _close(_everyone())


def subscribers(channel: Channel) -> list[Subscriber]:
    with _lock:
        return list(_channels.get(channel, ()))


def add(subscriber: Subscriber) -> None:
    with _lock:
        _channels.setdefault(subscriber.channel, set()).add(subscriber)


def remove(subscriber: Subscriber) -> None:
    with _lock:
        followers = _channels[subscriber.channel]
        followers.remove(subscriber)
        if not followers:
            del _channels[subscriber.channel]


def _everyone() -> list[Subscriber]:
    with _lock:
        return [each for followers in _channels.values() for each in followers]


def _close(group: list[Subscriber]) -> None:
    for subscriber in group:
        subscriber.close()
