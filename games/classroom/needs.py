"""Who needs help now, judged by a child's latest first tries. Pure."""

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
    HELPED = "helped"


class Answer(NamedTuple):
    right: bool
    milliseconds: int | None = None
    helped: bool = False
    try_number: int = 1


def need_in(newest_first: Sequence[Answer]) -> Need | None:
    """Getting there after a hint clears nothing. Two unhelped right first tries in a row do."""
    places = [place for place, answer in enumerate(newest_first) if answer.try_number == 1]
    recent = newest_first[: places[:LOOKS_BACK][-1] + 1] if places else newest_first
    first_tries = [answer for answer in recent if answer.try_number == 1]
    if all(answer.right and not answer.helped for answer in first_tries[:2] or recent):
        return None
    wrong = [answer for answer in recent if not answer.right]
    times = [answer.milliseconds for answer in wrong if answer.milliseconds is not None]
    if sum(time < RAPID_MILLISECONDS for time in times) >= GUESSES:
        return Need.GUESSING
    if any(answer.try_number >= MISSES for answer in wrong):
        return Need.MISSES
    missed = sum(not answer.right for answer in first_tries)
    helped = sum(answer.right and answer.helped for answer in first_tries)
    if missed + helped < MISSES:
        return None
    return Need.HELPED if helped > missed else Need.MISSES
