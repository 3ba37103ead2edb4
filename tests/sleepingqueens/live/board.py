from django.utils.translation import get_language

from sleepingqueens.live import hub
from sleepingqueens.live.subscriber import Channel


class Board:
    """A small topic. Anyone may follow "open", as audience 0; adults may follow "staff"."""

    def __init__(self):
        self.text = "first"
        self.open = True

    def authorise(self, visitor, key):
        return {"open": 0 if self.open else None, "staff": visitor.adult_id}.get(key)

    def current(self, key, audience):
        return f"{self.text} for {audience} in {get_language()}"

    def followers(self, key="open"):
        return hub.subscribers(Channel("board", key))
