"""The kinds of thing a page can follow at /live/<topic>/<key>."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sleepingqueens.accounts.visitor import Visitor


@dataclass(frozen=True)
class Topic:
    # The visitor's audience, such as a seat number, or None to keep them out. The key is
    # whatever the browser asked for. Everyone in one audience is sent the same HTML.
    authorise: Callable[["Visitor", str], Hashable | None]
    # The present HTML for a key and an audience that `authorise` returned.
    current: Callable[[str, Any], str]
    # The least time between two messages to one follower. Changes gather meanwhile.
    rest_seconds: float = 0
    # For what changes with nobody publishing it. It is given the key every few seconds, and the
    # follower is sent the current view when its result differs from the last.
    glance: Callable[[str], object] | None = None


registry: dict[str, Topic] = {}


def register(name: str, topic: Topic) -> None:
    """Call from `AppConfig.ready`."""
    registry[name] = topic
