"""How far a class has come through the levels that curricula name."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from lessons.maths.contents import contents_of
from lessons.maths.levels import RANGES, SUMS, Level
from lessons.maths.operations import Operation
from lessons.reports.knowledge import Pupil
from sleepingqueens.accounts.models import Child

_SUM_STANDARDS = ("K.OA.A.5", "1.OA.C.6", "2.OA.B.2", "2.NBT.B.5")


def milestones(operation: Operation) -> list[tuple[Level, str]]:
    if operation in SUMS:
        levels = [Level(operation, within=within) for within in RANGES]
        return list(zip(levels, _SUM_STANDARDS, strict=True))
    return [
        (Level(operation, tables=(2, 5, 10)), _("England’s Year 2")),
        (Level(operation, tables=tuple(range(2, 11))), "3.OA.C.7"),
        (Level(operation, tables=tuple(range(2, 13)), up_to=12), _("England’s Year 4")),
    ]


@dataclass(frozen=True)
class Milestone:
    level: Level
    standard: str
    secure: list[Child]
    working: list[Child]
    not_started: list[Child]

    @property
    def shares(self) -> dict[str, int]:
        return {
            "known": len(self.secure),
            "growing": len(self.working),
            "rest": len(self.not_started),
        }


def progress_by_level(pupils: Sequence[Pupil], operation: Operation | None) -> list[Milestone]:
    """Leaves out the levels that nobody has begun."""
    found = []
    for each in [operation] if operation else Operation:
        earlier: frozenset[str] = frozenset()
        for level, standard in milestones(each):
            milestone = Milestone(level, standard, [], [], [])
            # Levels nest, so only the facts that one adds show that it was begun.
            keys = contents_of(level).keys
            added, earlier = keys - earlier, keys
            for pupil in pupils:
                if pupil.progress.mastery.tracks.keys().isdisjoint(added):
                    milestone.not_started.append(pupil.child)
                elif pupil.is_secure_in(keys):
                    milestone.secure.append(pupil.child)
                else:
                    milestone.working.append(pupil.child)
            if milestone.secure or milestone.working:
                found.append(milestone)
    return found
