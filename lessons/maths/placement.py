"""The check-up: twenty questions that find the first level a child does not yet know."""

from collections.abc import Sequence
from functools import cache
from math import prod
from random import Random

from lessons.maths.curricula import NOT_YET, Year, starting_step
from lessons.maths.facts import Fact
from lessons.maths.ladder import OPENS_AFTER, STEPS
from lessons.maths.mastery import size_of
from lessons.maths.operations import Operation

CHECK_UP_LENGTH = 20

Answers = Sequence[tuple[Fact, bool]]

_PARTNERS = {
    Operation.ADD: Operation.SUB,
    Operation.SUB: Operation.ADD,
    Operation.MUL: Operation.DIV,
    Operation.DIV: Operation.MUL,
}


def next_question(school_year: Year, answers: Answers, random: Random) -> Fact | None:
    """None once the check-up is over."""
    if len(answers) >= CHECK_UP_LENGTH:
        return None
    asked = [fact for fact, _ in answers]
    operation = min(
        _worth_asking(school_year, answers),
        key=lambda each: sum(fact.operation is each for fact in asked),
    )
    belief = _belief(school_year, operation, answers)
    # The level it is least sure the child knows tells it most.
    step = min(range(len(belief) - 1), key=lambda each: abs(sum(belief[each + 1 :]) - 0.5))
    # Begin with a success, and follow two misses with something easier.
    if not any(right for _, right in answers[-2:]) and len(answers) != 1:
        step = max(step - 1, 0)
    # An operation is not given up on before its easiest facts have been tried.
    results = [right for fact, right in answers if fact.operation is operation]
    if len(results) >= 2 and not any(results):
        step = 0
    facts = _telling_facts(operation, step)
    return random.choice([fact for fact in facts if fact not in asked] or facts)


def placed_steps(school_year: Year, answers: Answers) -> dict[Operation, int]:
    """A step for each operation that was asked about."""
    asked = {fact.operation for fact, _ in answers}
    steps = {
        each: min(_likeliest(school_year, each, answers), _furthest_shown(each, answers))
        for each in Operation
        if each in asked
    }
    for operation in OPENS_AFTER:
        results = [right for fact, right in answers if fact.operation is operation]
        if steps.get(operation) == 0 and 3 * sum(results) < len(results):
            steps[operation] = NOT_YET
    return steps


def _furthest_shown(operation: Operation, answers: Answers) -> int:
    """The school year and the inverse operation only guess: a level is passed by an answer."""
    rights = (fact for fact, right in answers if right and fact.operation is operation)
    return max((_step_of(fact) + 1 for fact in rights), default=0)


def _worth_asking(school_year: Year, answers: Answers) -> list[Operation]:
    operations = [Operation.ADD, Operation.SUB]
    for operation, (before, step) in OPENS_AFTER.items():
        results = [right for fact, right in answers if fact.operation is operation]
        expected = starting_step(school_year, operation) != NOT_YET
        ready = before in operations and _likeliest(school_year, before, answers) >= step
        if (expected or ready) and (len(results) < 3 or any(results)):
            operations.append(operation)
    return operations


def _likeliest(school_year: Year, operation: Operation, answers: Answers) -> int:
    belief = _belief(school_year, operation, answers)
    median = next(known for known in range(len(belief)) if sum(belief[: known + 1]) >= 0.5)
    return min(median, len(STEPS[operation]) - 1)


def _belief(school_year: Year, operation: Operation, answers: Answers) -> list[float]:
    """The probability that the child knows exactly 0, 1, 2… of the operation's levels."""
    start = max(starting_step(school_year, operation), 0)
    # The inverse operation says something too, but less.
    weights = {operation: 1.0, _PARTNERS[operation]: 0.3}
    belief = [
        0.6 ** abs(known - start)
        * prod(
            _likelihood(known, _step_of(fact), right) ** weights.get(fact.operation, 0.0)
            for fact, right in answers
        )
        for known in range(len(STEPS[operation]) + 1)
    ]
    return [each / sum(belief) for each in belief]


def _likelihood(known: int, step: int, right: bool) -> float:
    chance = 0.92 if step < known else 0.55 if step == known else 0.25
    return chance if right else 1 - chance


@cache
def _first_steps(operation: Operation) -> dict[Fact, int]:
    ladder = reversed(list(enumerate(STEPS[operation])))
    return {fact: step for step, level in ladder for fact in level.facts}


def _step_of(fact: Fact) -> int:
    return _first_steps(fact.operation).get(fact, len(STEPS[fact.operation]) - 1)


@cache
def _telling_facts(operation: Operation, step: int) -> list[Fact]:
    """The harder of the facts that a step adds: 7 × 1 says nothing about the 7s."""
    new = [fact for fact, first in _first_steps(operation).items() if first == step]
    return sorted(new, key=size_of, reverse=True)[: max(6, len(new) * 2 // 3)]
