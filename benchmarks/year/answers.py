"""A simulated child's answers over a year."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

from benchmarks.year.rows import stored_time
from lessons.maths.facts import Fact
from lessons.maths.ladder import STEPS
from lessons.maths.levels import Plan
from lessons.maths.mastery import size_of
from lessons.maths.mistakes import possible_mistakes, stored
from lessons.maths.operations import Operation
from lessons.models import Outcome, Source

FIELDS = "at source operation fact text outcome milliseconds mistake"
_ADD, _SUB, _MUL, _DIV = Operation
# Steps of each operation's ladder, in the first half of the time and the second.
_PATHS = (
    ({_ADD: 1, _SUB: 1}, {_ADD: 2, _SUB: 1, _MUL: 0}),
    ({_ADD: 2, _SUB: 2, _MUL: 0}, {_ADD: 2, _SUB: 2, _MUL: 2}),
    ({_ADD: 2, _SUB: 2, _MUL: 1}, {_ADD: 2, _SUB: 2, _MUL: 3, _DIV: 1}),
    ({_ADD: 2, _SUB: 2, _MUL: 2, _DIV: 0}, {_ADD: 3, _SUB: 2, _MUL: 3, _DIV: 3}),
    ({_ADD: 2, _SUB: 2, _MUL: 3, _DIV: 3}, {_ADD: 3, _SUB: 3, _MUL: 4, _DIV: 4}),
)


def plans_of(number: int) -> list[Plan]:
    """What that simulated child practises in the first half of the time, and in the second."""
    return [
        Plan(tuple(STEPS[operation][step] for operation, step in steps.items()))
        for steps in _PATHS[(number + 2) % len(_PATHS)]
    ]


def answers(number: int, starts: list[datetime], count: int) -> Iterator[list[tuple[object, ...]]]:
    """The `FIELDS` of `count` attempts, shared between the games that start at those times.

    The child improves with time, finds big facts harder, and has one troublesome number.
    """
    random, plans = Random(number), plans_of(number)
    skill, trouble = random.uniform(0.8, 1.02), random.choice((4, 6, 7, 7, 8, 8, 9))
    for index, at in enumerate(starts):
        levels, grown = plans[index >= len(starts) // 2].levels, index / len(starts)
        weights = [4 if level.operation is _MUL else 1 for level in levels]
        rows = []
        for _turn in range(count * (index + 1) // len(starts) - count * index // len(starts)):
            fact = random.choice(random.choices(levels, weights)[0].facts)
            hard = max(size_of(fact), 0) * 0.2 + 0.25 * (trouble in (fact.a, fact.b))
            right = random.random() < skill + 0.12 * grown - hard
            given = fact.result if right else _slip(fact, random)
            source = Source.BUILT if random.random() < 0.2 else Source.TURN_QUESTION
            outcome = Outcome.RIGHT if right else Outcome.WRONG
            if source == Source.BUILT and right and random.random() < 0.2:
                outcome = Outcome.PASSED_OVER
            milliseconds = int(random.lognormvariate(8.7 - 0.5 * grown + hard, 0.4))
            at += timedelta(seconds=random.randint(10, 45))
            rows.append(
                (
                    *(stored_time(at), source.value, fact.operation.value, fact.key),
                    *(f"{fact.text} = {given}", outcome.value, milliseconds),
                    "" if right else stored(possible_mistakes(fact, given)),
                )
            )
        yield rows


def _slip(fact: Fact, random: Random) -> int:
    slips = [fact.result + 1, fact.result - 1, fact.result + 2, int(str(fact.result)[::-1])]
    if fact.operation is _MUL:
        slips += [fact.result + fact.a, fact.result - fact.b] * 3 + [fact.a + fact.b]
    return random.choice([slip for slip in slips if slip != fact.result])
