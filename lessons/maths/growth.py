"""Telling what a child learnt here from what they knew when they came."""

from enum import StrEnum, auto

from msgspec import Struct

from lessons.maths.fading import DAY_SECONDS, overdue
from lessons.maths.mastery import Track

# The latest two answers must both be this many times quicker than the first two.
QUICKER = 1.5
# A weekend is enough for a review, but not for telling an adult that a fact may be gone.
FADED_AFTER_DAYS = 21


class Origin(StrEnum):
    ALREADY_KNEW = auto()
    LEARNT = auto()


class Beginnings(Struct):
    """How each fact went when it was new, by the key of its track."""

    # Missed or helped when first met.
    struggled: set[str] = set()
    # The quicker of the first two timed right answers in a row.
    milliseconds: dict[str, int] = {}

    def note(self, key: str, *, is_first: bool, went_well: bool, track: Track | None) -> None:
        """`track` is as this first try left it."""
        if is_first and not went_well:
            self.struggled.add(key)
        if track and len(track.times) == 2:
            self.milliseconds.setdefault(key, min(track.times))

    def origin(self, key: str) -> Origin:
        """Of a fact that is known."""
        return Origin.LEARNT if key in self.struggled else Origin.ALREADY_KNEW

    def grew_quicker(self, key: str, track: Track) -> bool:
        if track.known_since is None or len(track.times) < 2:
            return False
        return QUICKER * max(track.times) <= self.milliseconds.get(key, 0)


def may_have_faded(track: Track, now: float) -> bool:
    is_old = now - track.last_at >= FADED_AFTER_DAYS * DAY_SECONDS
    return track.known_since is not None and is_old and overdue(track, now) >= 1
