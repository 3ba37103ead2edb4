"""Turning weak facts into a plan or a worksheet."""

from collections.abc import Sequence

from lessons.maths.contents import contents_of
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily
from lessons.practice.plans import set_focus
from lessons.reports.knowledge import Pupil, pupils_of
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.database import writing

# Each then comes twice.
ON_A_WORKSHEET = 15


@writing()
def focus_on(
    facts: Sequence[Fact], children: Sequence[Child], classroom: Classroom | None
) -> list[Child]:
    """Each child gets the facts that are within their level. Returns those who got any."""
    changed = []
    for pupil in pupils_of(children, classroom):
        if focus := tuple(fact for fact in facts if pupil.reaches(fact)):
            set_focus(pupil.child, focus, classroom)
            changed.append(pupil.child)
    return changed


def still_to_learn(pupil: Pupil) -> tuple[list[Fact], list[FactFamily]]:
    """For a worksheet: facts they have missed, then others not yet known, evenly spread."""
    progress = pupil.progress
    begun = pupil.operations_begun
    levels = [level for level in pupil.levels if level.operation in begun] or pupil.levels
    singles = [fact for level in levels for fact in contents_of(level).singles]
    pools = [pool for level in levels for pool in contents_of(level).pools]
    unknown = [fact for fact in singles if not progress.state(fact).is_known]
    missed = [f for f in unknown if (t := progress.mastery.track(f)) and t.rights < t.tries]
    first = list(dict.fromkeys([*pupil.weak_facts(), *missed]))[: ON_A_WORKSHEET // 2]
    rest, room = unknown or singles, ON_A_WORKSHEET - len(first)
    spread = [rest[place * len(rest) // room] for place in range(room) if rest]
    return list(dict.fromkeys(first + spread)), pools
