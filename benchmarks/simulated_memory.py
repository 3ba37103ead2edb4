"""Simulated children who learn and forget by Pavlik and Anderson's model, which is none of ours.

Pavlik and Anderson (2005), "Practice and forgetting effects on vocabulary memory", Cognitive
Science 29, 559-586. Each meeting leaves a trace that decays as a power of time, and the better an
item was remembered then, the faster. It was fitted to adults who learnt pairs of words.
"""

from math import exp, log
from random import Random

from lessons.maths.facts import Fact

DECAY_AT_LEAST, DECAY_SCALE = 0.177, 0.217
THRESHOLD, NOISE = -0.704, 0.255
# Time away from practice counts for this share of itself.
AWAY = 0.025
DAY = 24 * 3600

# What follows is ours: how long things take, and what a child has met before.
ANSWERS_A_MISS, ANSWERS_A_TOWER = 3.0, 3.2
SLIPS = 0.02
# A known fact was learnt half a year ago, and is now recalled 85 to 99 times in 100.
LEARNT_AT = -180 * DAY * AWAY
KNOWN_STRENGTHS = 0.77, 1.6


class RememberingChild:
    """`seconds` is the time of an answer that is recalled. A miss takes `miss` times as long."""

    def __init__(
        self, known: set[Fact], random: Random, seconds: float = 2.5, miss: float = ANSWERS_A_MISS
    ) -> None:
        self.random, self.seconds, self.miss = random, seconds, miss
        self.now = self._felt = 0.0
        self._traces: dict[Fact, list[tuple[float, float]]] = {}
        self._earlier = {fact: random.uniform(*KNOWN_STRENGTHS) for fact in sorted(known)}

    def recall(self, fact: Fact) -> float:
        strength = self._strength(fact, self._felt)
        return 1 / (1 + exp((THRESHOLD - log(strength)) / NOISE)) if strength else 0.0

    def answer(self, fact: Fact) -> tuple[bool, float]:
        """Whether it was right, and the seconds taken. A miss is shown, studied and typed."""
        right = self.random.random() < self.recall(fact) * (1 - SLIPS)
        seconds = self.take(1 if right else self.miss)
        self._meet(fact, self._felt)
        return right, seconds

    def build(self, fact: Fact) -> float:
        """Finds the fact among a tower's cards, which is one meeting with it. Gives the seconds."""
        seconds = self.take(ANSWERS_A_TOWER)
        self._meet(fact, self._felt)
        return seconds

    def take(self, answers: float) -> float:
        """Spends about as long as that many answers take."""
        seconds = self.seconds * answers * self.random.uniform(0.7, 1.3)
        self.now += seconds
        self._felt += seconds
        return seconds

    def wait_until(self, day: float) -> None:
        self._felt += (day * DAY - self.now) * AWAY
        self.now = day * DAY

    def _meet(self, fact: Fact, at: float) -> None:
        decay = DECAY_AT_LEAST + DECAY_SCALE * self._strength(fact, at)
        self._traces.setdefault(fact, []).append((at, decay))

    def _strength(self, fact: Fact, at: float) -> float:
        earlier = self._earlier.get(fact, 0) * (1 - at / LEARNT_AT) ** -DECAY_AT_LEAST
        return earlier + sum(
            max(at - then, 1) ** -decay for then, decay in self._traces.get(fact, ())
        )
