"""Automatic plans: each operation climbs its own ladder of levels, from the school year's step."""

from functools import lru_cache
from statistics import fmean, median

from msgspec import Struct

from lessons.maths.contents import contents_of
from lessons.maths.facts import Fact
from lessons.maths.levels import RANGES, SUMS, Level, Plan
from lessons.maths.mastery import Evidence, Mastery, track_key
from lessons.maths.operations import Operation

NOT_YET = -1
_TABLES = ((2, 5, 10), (2, 3, 4, 5, 10), (2, 3, 4, 5, 6, 8, 10), tuple(range(2, 11)))
STEPS = {
    operation: tuple(Level(operation, within=within) for within in RANGES)
    if operation in SUMS
    else (
        *(Level(operation, tables=tables) for tables in _TABLES),
        Level(operation, tables=tuple(range(2, 13)), up_to=12),
    )
    for operation in Operation
}
# By US grade: the steps of + − × ÷.
_STARTS = (
    (0, 0, NOT_YET, NOT_YET),
    (1, 1, NOT_YET, NOT_YET),
    (2, 2, 0, NOT_YET),
    (2, 2, 1, 0),
    (3, 3, 3, 3),
    (3, 3, 4, 4),
)
# An operation joins the plan once another has reached a step.
OPENS_AFTER = {Operation.MUL: (Operation.ADD, 3), Operation.DIV: (Operation.MUL, 1)}

WINDOW = 30
KNOWN_SHARE = 0.8
NEW_FACTS_SHOWN = 8
# (of the last so many questions, at most so many right)
STRUGGLING = ((8, 2), (15, 7), (WINDOW, 18))
OUT_OF_REACH = 0.5
REST = 200


def starting_step(school_year: int, operation: Operation) -> int:
    starts = _STARTS[min(max(school_year, 0), len(_STARTS) - 1)]
    return starts[list(Operation).index(operation)]


class Ladder(Struct):
    # Only operations that have moved. The others follow the school year.
    steps: dict[Operation, int] = {}
    # The latest questions since the operation last moved.
    results: dict[Operation, list[bool]] = {}
    # Questions still to go before an operation that proved too hard is offered again.
    resting: dict[Operation, int] = {}

    def step(self, school_year: int, operation: Operation) -> int:
        return self.steps.get(operation, starting_step(school_year, operation))

    def plan(self, school_year: int) -> Plan:
        steps = {operation: self.step(school_year, operation) for operation in Operation}
        return Plan(tuple(STEPS[each][step] for each, step in steps.items() if step != NOT_YET))

    def move(self, operation: Operation, step: int) -> None:
        self.steps[operation] = step
        self.results.pop(operation, None)
        self.resting.pop(operation, None)

    def climb(self, school_year: int, mastery: Mastery, evidence: Evidence) -> int:
        """Call once `mastery` has learnt the evidence. 1 for a move up, −1 for down, else 0."""
        if not evidence.asked:
            return 0
        self.resting = {each: left - 1 for each, left in self.resting.items() if left > 1}
        operation = evidence.fact.operation
        step = self.step(school_year, operation)
        # A table can ask for an operation that is not in the plan yet, at its easiest level.
        level = STEPS[operation][max(step, 0)]
        if track_key(evidence.fact) not in contents_of(level).keys:
            return 0
        results = [*self.results.get(operation, ()), evidence.right][-WINDOW:]
        self.results[operation] = results
        lowest = 0 if operation in SUMS else NOT_YET
        if step > lowest and _is_struggling(mastery, _new_at(operation, step), results):
            step -= 1
            while step > 0 and _out_of_reach(mastery, _new_at(operation, step)):
                step -= 1
            self.move(operation, step)
            self.resting[operation] = REST if step == NOT_YET else REST // 2
            return -1
        if not _is_known(mastery, operation, max(step, 0), results):
            return 0
        if step + 1 < len(STEPS[operation]) and operation not in self.resting:
            self.move(operation, max(step, 0) + 1)
            self._open_next(school_year, operation)
            return 1
        return self._open_next(school_year, operation)

    def withdraw(self, school_year: int, before: Mastery, after: Mastery) -> None:
        """Takes back moves up that rested on attempts which have since been struck out."""
        self.results.clear()
        for operation in Operation:
            while (step := self.step(school_year, operation)) > starting_step(
                school_year, operation
            ):
                opener, opens_at = OPENS_AFTER.get(operation, (operation, 0))
                below = _new_at(operation, step - 1) if step else _new_at(opener, opens_at - 1)
                was, now = (fmean(map(each.chance, below)) for each in (before, after))
                if now >= 0.85 or now > was - 0.03:
                    break
                self.move(operation, step - 1)

    def _open_next(self, school_year: int, known: Operation) -> bool:
        for operation, (before, step) in OPENS_AFTER.items():
            if (
                before is known
                and self.step(school_year, before) >= step
                and self.step(school_year, operation) == NOT_YET
                and operation not in self.resting
            ):
                self.move(operation, 0)
                return True
        return False


def _is_struggling(mastery: Mastery, new_facts: tuple[Fact, ...], results: list[bool]) -> bool:
    # Choice steers a struggling child to the easy facts, so their results alone can look fine.
    if results.count(False) >= 3 and not results[-1] and _out_of_reach(mastery, new_facts):
        return True
    return any(len(results) >= last and sum(results[-last:]) <= most for last, most in STRUGGLING)


def _out_of_reach(mastery: Mastery, facts: tuple[Fact, ...]) -> bool:
    return median(map(mastery.chance, facts)) < OUT_OF_REACH


def _is_known(mastery: Mastery, operation: Operation, step: int, results: list[bool]) -> bool:
    """Most of its facts are known, or it is so plainly easy that proving each would bore."""
    if len(results) < 20 or fmean(results) < 0.85:
        return False
    new = [mastery.track(fact) for fact in _new_at(operation, step)]
    shown = sum(bool(track and track.last_right) for track in new)
    if shown < min(len(new) // 2 + 1, NEW_FACTS_SHOWN):
        return False
    facts = [unit[0] for unit in contents_of(STEPS[operation][step]).units]
    if fmean(mastery.state(fact).is_known for fact in facts) >= KNOWN_SHARE:
        return True
    return fmean(results) >= 0.9 and fmean(map(mastery.chance, facts)) >= 0.88


@lru_cache(maxsize=32)
def _new_at(operation: Operation, step: int) -> tuple[Fact, ...]:
    below = contents_of(STEPS[operation][step - 1]).keys if step else frozenset()
    facts = (unit[0] for unit in contents_of(STEPS[operation][step]).units)
    return tuple(fact for fact in facts if track_key(fact) not in below)
