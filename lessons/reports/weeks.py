"""A child's last few weeks in a few bytes, so that a whole school's can be read at once."""

from bisect import bisect_left
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import msgspec

from lessons.maths.families import single_fact
from lessons.practice.models import Standing

WEEKS_KEPT = 8


class Week(msgspec.Struct, array_like=True, gc=False):
    attempts: int = 0
    milliseconds: int = 0
    # As `Pupil.learnt` counts them.
    learnt: int = 0


# By the ordinal of each Monday, oldest first. A week with no practice has none.
Weeks = dict[int, Week]
_decoder = msgspec.msgpack.Decoder(Weeks)


def monday_of(day: date) -> int:
    return day.toordinal() - day.weekday()


def unpack(packed: bytes | memoryview) -> Weeks:
    return _decoder.decode(packed) if packed else {}


def pack(weeks: Weeks) -> bytes:
    return msgspec.msgpack.encode(dict(sorted(weeks.items())[-WEEKS_KEPT:]))


def add(weeks: Weeks, day: date, milliseconds: int) -> None:
    week = weeks.setdefault(monday_of(day), Week())
    week.attempts += 1
    week.milliseconds += milliseconds


def count_learnt(weeks: Weeks, standing: Standing, zone: ZoneInfo, last: int = WEEKS_KEPT) -> None:
    tracks = standing.mastery.tracks
    hard = [
        tracks[key] for key in standing.beginnings.struggled if key in tracks and single_fact(key)
    ]
    for ordinal in sorted(weeks)[-last:]:
        monday = datetime.combine(date.fromordinal(ordinal), time.min, zone)
        start, end = monday.timestamp(), (monday + timedelta(7)).timestamp()
        weeks[ordinal].learnt = sum(
            bisect_left(changes, end) % 2 and not bisect_left(changes, start) % 2
            for track in hard
            if (changes := track.changes) and changes[-1] >= start
        )
