"""Simulated children: what each is likely to get right, how fast, and how they go wrong."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from lessons.maths.facts import Fact
from lessons.maths.families import parts_of
from lessons.maths.levels import SUMS
from lessons.maths.mistakes import Mistake, possible_mistakes

# What is left of the chance of a miss after meeting the fact once more.
LEARNING = 0.85
EASY_TABLES = {1, 2, 5, 10}


@dataclass
class Mind:
    # From 0 to 1.
    ability: float
    weak_table: int
    habit: Mistake
    random: Random
    met: Counter[Fact] = field(default_factory=Counter)

    def chance(self, fact: Fact) -> float:
        parts = set(parts_of(fact))
        if fact.operation in SUMS:
            miss = 0.35 if max(fact.a, fact.result) > 10 else 0.12
        elif parts & {1, 10}:
            miss = 0.03
        elif self.weak_table in parts:
            miss = 0.8
        else:
            miss = 0.08 if parts & EASY_TABLES else 0.35
        return 1 - min(0.9, miss * (1.4 - self.ability)) * LEARNING ** self.met[fact]

    def answer(self, fact: Fact, right: int, *, helped: bool = False) -> int:
        chance = max(self.chance(fact), 0.85) if helped else self.chance(fact)
        self.met[fact] += 1
        return right if self.random.random() < chance else self.slip(fact, right)

    def slip(self, fact: Fact, right: int) -> int:
        """Mostly their own kind of mistake, and otherwise any likely one."""
        tried = (right + 1, right - 1, right + fact.a, right - fact.a, right + fact.b)
        tried_too = (right - fact.b, fact.a + fact.b, int(str(right)[::-1]))
        kinds = {
            wrong: possible_mistakes(fact, wrong, right)
            for wrong in (*tried, *tried_too)
            if wrong != right and 0 < wrong < 1000
        }
        weights = [8 if self.habit in each else 1 if each else 0.1 for each in kinds.values()]
        return self.random.choices(list(kinds), weights)[0]

    def milliseconds(self, fact: Fact) -> int:
        usual = 2500 + 2000 * (1 - self.ability) + 9000 * (1 - self.chance(fact))
        return round(usual * 0.95 ** min(self.met[fact], 8) * self.random.uniform(0.75, 1.4))
