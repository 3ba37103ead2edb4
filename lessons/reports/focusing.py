"""Turning weak facts into a plan or a worksheet."""

from collections.abc import Sequence

from lessons.maths.facts import Fact
from lessons.maths.families import Family, pool_of
from lessons.maths.operations import Operation
from lessons.practice.plans import set_focus
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.database import writing

from .knowledge import Pupil, pupils_of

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


def still_to_learn(pupil: Pupil) -> tuple[list[Fact], list[Family]]:
    """For a worksheet: the weakest facts, then others not yet known, evenly through the levels."""
    facts = [fact for each in Operation if (level := pupil.level(each)) for fact in level.facts]
    pools = list(dict.fromkeys(pool for fact in facts if (pool := pool_of(fact))))
    singles = [fact for fact in facts if not pool_of(fact)]
    unknown = [fact for fact in singles if not pupil.progress.state(fact).is_known] or singles
    weak = pupil.weak_facts()[: ON_A_WORKSHEET // 2]
    room = ON_A_WORKSHEET - len(weak)
    spread = [unknown[place * len(unknown) // room] for place in range(room) if unknown]
    return list(dict.fromkeys(weak + spread)), pools
