"""The streams that other server processes hold, as far as they have told this one."""

import threading
import time
from collections.abc import Hashable

from sleepingqueens.live.subscriber import Channel

# Streams report in every minute. One that misses that went down with its process.
FORGET_SECONDS = 90.0

_lock = threading.Lock()
_elsewhere: dict[Channel, dict[str, tuple[Hashable, float]]] = {}


def note(channel: Channel, stream: str, audience: Hashable | None) -> None:
    """No audience means that the stream has ended."""
    with _lock:
        streams = _elsewhere.setdefault(channel, {})
        streams[stream] = audience, time.monotonic()
        if audience is None:
            del streams[stream]
        if not streams:
            del _elsewhere[channel]


def audiences(channel: Channel) -> list[Hashable]:
    oldest = time.monotonic() - FORGET_SECONDS
    with _lock:
        return [each for each, heard in _elsewhere.get(channel, {}).values() if heard > oldest]
