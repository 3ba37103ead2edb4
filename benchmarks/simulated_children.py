"""Simulated children. Each has a plain table of chances, and nothing of the model's formula."""

from collections.abc import Callable
from random import Random

from lessons.maths.choice import choose
from lessons.maths.facts import Fact
from lessons.maths.families import parts_of
from lessons.maths.ladder import STEPS, Ladder
from lessons.maths.levels import Level, Plan
from lessons.maths.mastery import Evidence, Mastery
from lessons.maths.operations import Operation

Chances = Callable[[Fact], float]

TABLES = Plan((Level(Operation.MUL, tables=tuple(range(2, 11))),))
STRONG, WEAK = 0.9, 0.45
ANSWERS_A_DAY = 30


class SimulatedChild:
    def __init__(self, chances: Chances, random: Random, school_year: int = 2) -> None:
        self.chances, self.random, self.school_year = chances, random, school_year
        self.mastery, self.ladder = Mastery(), Ladder()

    @property
    def now(self) -> float:
        day, turn = divmod(self.mastery.turns, ANSWERS_A_DAY)
        return day * 86400.0 + turn * 20

    def next_fact(self, plan: Plan | None = None) -> Fact:
        plan = plan or self.ladder.plan(self.school_year)
        return choose(self.mastery, plan, self.now, self.random)

    def answer(self, fact: Fact) -> bool:
        evidence = Evidence(fact, self.random.random() < self.chances(fact), self.now)
        self.mastery.learn(evidence)
        self.ladder.climb(self.school_year, self.mastery, evidence)
        return evidence.right


def weak_at_table(table: int) -> Chances:
    return lambda fact: WEAK if table in (fact.a, fact.b) else STRONG


def weak_at_a_fifth(random: Random) -> Chances:
    weak = set(random.sample(TABLES.facts, round(len(TABLES.facts) / 5)))
    return lambda fact: WEAK if fact in weak else STRONG


_FIRST_STEP = {
    fact: step
    for levels in STEPS.values()
    for step, level in reversed(list(enumerate(levels)))
    for fact in level.facts
}


def taught_up_to(levels_known: dict[Operation, int], secure: float, random: Random) -> Chances:
    """Secure at the levels they know, shaky at the next, and mostly lost beyond it.

    Each fact strays up to ten points from that, and × 1 and ÷ 1 are always secure.
    """
    strays: dict[Fact, float] = {}

    def chances(fact: Fact) -> float:
        beyond = _FIRST_STEP[fact] - levels_known[fact.operation]
        trivial = fact.operation in (Operation.MUL, Operation.DIV) and parts_of(fact)[0] == 1
        chance = secure if beyond < 0 or trivial else 0.6 if beyond == 0 else 0.25
        if fact not in strays:
            strays[fact] = random.uniform(-1, 1)
        return chance + strays[fact] * min(0.1, 1 - chance)

    return chances
