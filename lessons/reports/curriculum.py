"""How far a class has come through the levels that curricula name."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from lessons.maths.contents import contents_of
from lessons.maths.curricula import ENGLAND, SPAIN, US, steps_in
from lessons.maths.ladder import STEPS
from lessons.maths.levels import RANGES, SUMS, Level
from lessons.maths.operations import Operation
from lessons.maths.topics import Topic
from lessons.reports.knowledge import Pupil
from sleepingqueens.accounts.models import Child

_ZERO, _ALL_WITHIN_20 = (Topic.ZERO,), (Topic.ZERO, Topic.TEENS)


def milestones(operation: Operation, system: str = "") -> list[tuple[Level, str]]:
    """A label stands only over all the facts that it names. With no system, both lists show."""
    found = dict.fromkeys(STEPS[operation] if operation in SUMS and not system else (), "")
    for each in [system] if system else [US, ENGLAND]:
        for level, label in (_sums if operation in SUMS else _tables)(operation, each):
            found[level] = " · ".join(filter(None, [found.get(level), label]))
    return sorted(found.items(), key=lambda pair: (not pair[0].base, pair[0].height))


def _sums(operation: Operation, system: str) -> list[tuple[Level, str]]:
    labels = {
        US: ("K.OA.A.5", "1.OA.C.6", "2.OA.B.2", "2.NBT.B.5"),
        ENGLAND: ("", "", _("England’s Year 2"), _("England’s Year 2")),
        SPAIN: ("", "", _("Spain’s first cycle"), _("Spain’s first cycle")),
    }[system]
    topics = _ZERO, _ZERO, _ALL_WITHIN_20, ()
    return [
        (Level(operation, within=within, topics=added), label)
        for within, added, label in zip(RANGES, topics, labels, strict=True)
    ]


def _tables(operation: Operation, system: str) -> list[tuple[Level, str]]:
    steps = steps_in(system, operation)
    if system == ENGLAND:
        labels = _("England’s Year 2"), _("England’s Year 3"), _("England’s Year 4")
        return list(zip((steps[0], steps[1], steps[4]), labels, strict=True))
    if system == SPAIN:
        return [(steps[0], ""), (steps[3], _("Spain’s second cycle"))]
    found = [(Level(operation, tables=tuple(range(1, 11)), topics=_ZERO), "3.OA.C.7")]
    if operation is Operation.MUL:
        found.append((Level(operation, topics=(Topic.TABLE_TENS,)), "3.NBT.A.3"))
    return found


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


def progress_by_level(
    pupils: Sequence[Pupil], operation: Operation | None, system: str = ""
) -> list[Milestone]:
    """Leaves out the levels that nobody has begun."""
    found = []
    for each in [operation] if operation else Operation:
        earlier: frozenset[str] = frozenset()
        for level, standard in milestones(each, system):
            milestone = Milestone(level, standard, [], [], [])
            # Levels nest, so only the facts that one adds show that it was begun.
            keys = contents_of(level).keys
            added, earlier = keys - earlier or keys, keys | earlier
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
