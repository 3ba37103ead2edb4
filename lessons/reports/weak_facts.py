"""Turning weak facts into a plan or a worksheet."""

from collections.abc import Sequence
from functools import lru_cache

from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily, pool_of
from lessons.maths.levels import Level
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
    singles = [fact for level in levels for fact in _singles_and_pools(level)[0]]
    pools = [pool for level in levels for pool in _singles_and_pools(level)[1]]
    unknown = [fact for fact in singles if not progress.state(fact).is_known]
    missed = [f for f in unknown if (t := progress.mastery.track(f)) and t.rights < t.tries]
    first = list(dict.fromkeys([*pupil.weak_facts(), *missed]))[: ON_A_WORKSHEET // 2]
    rest, room = unknown or singles, ON_A_WORKSHEET - len(first)
    spread = [rest[place * len(rest) // room] for place in range(room) if rest]
    return list(dict.fromkeys(first + spread)), pools


@lru_cache(maxsize=256)
def _singles_and_pools(level: Level) -> tuple[tuple[Fact, ...], tuple[FactFamily, ...]]:
    """A level within 100 has thousands of facts."""
    pools = dict.fromkeys(pool for fact in level.facts if (pool := pool_of(fact)))
    return tuple(fact for fact in level.facts if not pool_of(fact)), tuple(pools)
