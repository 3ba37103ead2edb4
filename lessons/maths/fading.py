"""How long a fact may be left before it needs meeting again."""

from lessons.maths.mastery import Track

DAY_SECONDS = 24 * 3600
# A fact that was never missed was learnt before, and keeps far longer than one learnt here.
_DAYS_IF_NEVER_MISSED, _DAYS_IF_ONCE_MISSED = 30.0, 0.7
_LONGEST_DAYS = 60.0


def overdue(track: Track, now: float) -> float:
    """The time since it was met, as a share of the time that it keeps. From 1, it is fading."""
    misses = track.tries - track.rights
    first = _DAYS_IF_ONCE_MISSED if misses else _DAYS_IF_NEVER_MISSED
    keeps = min(first * 2.0 ** min(max(track.rights - max(misses, 1), 0), 10), _LONGEST_DAYS)
    return max(now - track.last_at, 0) / DAY_SECONDS / keeps
