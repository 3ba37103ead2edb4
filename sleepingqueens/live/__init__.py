"""Server-sent events. Knows channels and text, and no game."""

from sleepingqueens.live import hub, topics

__all__ = ["hub", "topics"]
