"""What changed for a child between two dates, fact by fact."""

from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.utils import timezone

from lessons.maths.facts import Fact
from lessons.maths.families import single_fact
from lessons.maths.growth import Origin, may_have_faded
from lessons.maths.operations import Operation
from lessons.reports.knowledge import Pupil
from lessons.reports.periods import Period


class Growth(NamedTuple):
    """A fact that grew quicker can be in either of the first two as well."""

    learnt: list[Fact]
    already_knew: list[Fact]
    quicker: list[Fact]
    # Known, and not met for long enough to be in doubt today.
    faded: list[Fact]


def growth_of(
    pupil: Pupil, period: Period, zone: ZoneInfo, operation: Operation | None = None
) -> Growth:
    beginnings, found = pupil.progress.beginnings, Growth([], [], [], [])
    for new in pupil.newly_known(period, zone, operation):
        is_learnt = beginnings.origin(new.key) is Origin.LEARNT
        (found.learnt if is_learnt else found.already_knew).append(new)
    before = Period.ending(period.eve, 1)
    start, end = before.end_in(zone).timestamp(), period.end_in(zone).timestamp()
    now = timezone.now().timestamp()
    for key, track in pupil.progress.mastery.tracks.items():
        if (fact := single_fact(key)) and operation in (None, fact.operation):
            if start <= track.last_at <= end and beginnings.grew_quicker(key, track):
                found.quicker.append(fact)
            if may_have_faded(track, now):
                found.faded.append(fact)
    return Growth(*map(sorted, found))
