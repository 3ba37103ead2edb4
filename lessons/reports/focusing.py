"""Turning weak facts into a plan."""

from collections.abc import Sequence

from lessons.maths.facts import Fact
from lessons.practice.plans import set_focus
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.database import writing

from .knowledge import pupils_of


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
