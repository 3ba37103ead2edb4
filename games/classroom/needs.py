"""Who needs help now, judged from a child's latest answers. Pure."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from lessons.maths.stars import RAPID_MILLISECONDS

LOOKS_BACK = 5
MISSES = 3
GUESSES = 2


class Need(StrEnum):
    DISCONNECTED = "disconnected"
    IDLE = "idle"
    GUESSING = "guessing"
    MISSES = "misses"


class Answer(NamedTuple):
    right: bool
    milliseconds: int | None = None
    helped: bool = False


def need_in(newest_first: Sequence[Answer]) -> Need | None:
    """Two right answers in a row, unhelped, clear it."""
    recent = newest_first[:LOOKS_BACK]
    if all(answer.right and not answer.helped for answer in recent[:2]):
        return None
    times = [answer.milliseconds for answer in recent if not answer.right]
    if sum(time is not None and time < RAPID_MILLISECONDS for time in times) >= GUESSES:
        return Need.GUESSING
    return Need.MISSES if len(times) >= MISSES else None
