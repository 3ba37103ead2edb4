"""A flight's finish line, set from the child's own pace so that anyone takes three minutes."""

from collections.abc import Sequence

from msgspec import Struct

FLIGHT_SECONDS = 180
SHORTEST, LONGEST = 12, 90
TOWER_EVERY = 12
RECENT_FLIGHTS = 5
# Longer than this over one answer is a break, and only this much of it counts.
LONGEST_PAUSE_SECONDS = 45

# Before anything is known. A slower child's first finish line is then brought nearer.
_ANSWER_SECONDS, _TOWER_SECONDS = 3.0, 10.0
# How much a flight counts, beside the one after it.
_FADE = 0.7


class Pace(Struct, array_like=True):
    """One flight, finished or not. `seconds` holds misses and their help, but no tower."""

    answers: int = 0
    seconds: float = 0.0
    towers: int = 0
    tower_seconds: float = 0.0


def distance_for(recent: Sequence[Pace]) -> int:
    """In answers. `recent` is oldest first."""
    recent = recent[-RECENT_FLIGHTS:]
    answer = _mean([(each.answers, each.seconds) for each in recent], _ANSWER_SECONDS)
    usual_tower = _TOWER_SECONDS * answer / _ANSWER_SECONDS
    tower = _mean([(each.towers, each.tower_seconds) for each in recent], usual_tower)
    return min(
        range(SHORTEST, LONGEST + 1),
        key=lambda steps: abs(steps * answer + _tower_count(steps) * tower - FLIGHT_SECONDS),
    )


def tower_places(distance: int) -> tuple[int, ...]:
    """How many answers come before each tower. The last stands on the finish line."""
    count = _tower_count(distance)
    return tuple(round(distance * tower / count) for tower in range(1, count + 1))


def _tower_count(distance: int) -> int:
    return max(1, (distance + TOWER_EVERY // 2) // TOWER_EVERY)


def _mean(flights: list[tuple[int, float]], otherwise: float) -> float:
    """Seconds for one, from each flight's count and seconds."""
    count = seconds = 0.0
    for done, taken in flights:
        if done > 0:
            count, seconds = count * _FADE + done, seconds * _FADE + taken
    return seconds / count if count else otherwise
