"""A page of problems from a few facts. The same facts always give the same page."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily, facts_in, parts_of
from lessons.maths.levels import SUMS
from lessons.maths.operations import Operation
from sleepingqueens.languages import signs

PROBLEMS = 30


@dataclass(frozen=True)
class Problem:
    """Reads `before`, a box for `answer`, then `after`."""

    before: str
    answer: int
    after: str = ""


def problems(facts: Sequence[Fact], families: Sequence[FactFamily] = ()) -> list[Problem]:
    """Every fact comes up before any comes again, and each round asks it another way."""
    random = Random(" ".join(sorted([f.key for f in facts] + [f.key for f in families])))
    pool = sorted(set(facts))
    for family in sorted(set(families)):
        rest = [fact for fact in facts_in(family) if fact not in pool]
        pool += random.sample(rest, min(len(rest), PROBLEMS))
    found: list[Problem] = []
    for lap in range(PROBLEMS):
        last = pool[-1]
        random.shuffle(pool)
        # The answer to one problem must not stand in the one before.
        if pool[0] == last:
            pool.reverse()
        found += [_problem(fact, lap) for fact in pool]
        if len(found) >= PROBLEMS:
            break
    return found[:PROBLEMS]


def _problem(fact: Fact, lap: int) -> Problem:
    a, b, sign = fact.a, fact.b, signs.shown(fact.operation.sign)
    if lap % 2 and fact.operation in (Operation.ADD, Operation.MUL):
        a, b = b, a
    # The youngest meet only a + b = ▢, as in the game; and 0 × ▢ = 0 has no one answer.
    small, big = parts_of(fact)
    plain_only = small == 0 or (fact.operation in SUMS and small + big <= 10)
    if plain_only or lap % 4 < 2:
        return Problem(f"{a} {sign} {b} =", fact.result)
    if lap % 4 == 2:
        return Problem(f"{a} {sign}", b, f"= {fact.result}")
    return Problem("", a, f"{sign} {b} = {fact.result}")
