"""Automatic plans: each operation climbs its own ladder of levels, from the school year's step."""

from functools import lru_cache
from statistics import fmean, median

from msgspec import Struct

from lessons.maths.contents import contents_of
from lessons.maths.curricula import NOT_YET, Year, school_year, starting_step, steps_in
from lessons.maths.facts import Fact
from lessons.maths.levels import SUMS, Level, Plan
from lessons.maths.mastery import Evidence, Mastery, track_key
from lessons.maths.operations import Operation

STEPS = {operation: steps_in("", operation) for operation in Operation}
# An operation joins the plan once another has reached a step.
OPENS_AFTER = {Operation.MUL: (Operation.ADD, 3), Operation.DIV: (Operation.MUL, 1)}

WINDOW = 30
KNOWN_SHARE = 0.8
NEW_FACTS_SHOWN = 8
# (of the last so many questions, at most so many right)
STRUGGLING = ((8, 2), (15, 7), (WINDOW, 18))
OUT_OF_REACH = 0.5
REST = 200


class Ladder(Struct):
    # Only operations that have moved. The others follow the school year.
    steps: dict[Operation, int] = {}
    # The latest questions since the operation last moved.
    results: dict[Operation, list[bool]] = {}
    # Questions still to go before an operation that proved too hard is offered again.
    resting: dict[Operation, int] = {}

    def step(self, year: Year, operation: Operation) -> int:
        return self.steps.get(operation, starting_step(year, operation))

    def plan(self, year: Year) -> Plan:
        steps = {operation: self.step(year, operation) for operation in Operation}
        return Plan(tuple(_steps(year, o)[step] for o, step in steps.items() if step != NOT_YET))

    def move(self, operation: Operation, step: int) -> None:
        self.steps[operation] = step
        self.results.pop(operation, None)
        self.resting.pop(operation, None)

    def climb(self, year: Year, mastery: Mastery, evidence: Evidence) -> int:
        """Call once `mastery` has learnt the evidence. 1 for a move up, −1 for down, else 0."""
        if not evidence.asked:
            return 0
        self.resting = {each: left - 1 for each, left in self.resting.items() if left > 1}
        operation = evidence.fact.operation
        step, steps = self.step(year, operation), _steps(year, operation)
        # A table can ask for an operation that is not in the plan yet, at its easiest level.
        level = steps[max(step, 0)]
        if track_key(evidence.fact) not in contents_of(level).keys:
            return 0
        results = [*self.results.get(operation, ()), evidence.right][-WINDOW:]
        self.results[operation] = results
        lowest = 0 if operation in SUMS else NOT_YET
        if step > lowest and _is_struggling(mastery, _new_at(steps, step), results):
            step -= 1
            while step > 0 and _out_of_reach(mastery, _new_at(steps, step)):
                step -= 1
            self.move(operation, step)
            self.resting[operation] = REST if step == NOT_YET else REST // 2
            return -1
        if not _is_known(mastery, steps, max(step, 0), results):
            return 0
        if step + 1 < len(steps) and operation not in self.resting:
            self.move(operation, max(step, 0) + 1)
            self._open_next(year, operation)
            return 1
        return self._open_next(year, operation)

    def withdraw(self, year: Year, before: Mastery, after: Mastery) -> None:
        """Takes back moves up that rested on attempts which have since been struck out."""
        self.results.clear()
        for operation in Operation:
            while (step := self.step(year, operation)) > starting_step(year, operation):
                opener, opens_at = OPENS_AFTER.get(operation, (operation, 0))
                on, at = (operation, step) if step else (opener, opens_at)
                below = _new_at(_steps(year, on), at - 1)
                was, now = (fmean(map(each.chance, below)) for each in (before, after))
                if now >= 0.85 or now > was - 0.03:
                    break
                self.move(operation, step - 1)

    def _open_next(self, year: Year, known: Operation) -> bool:
        for operation, (before, step) in OPENS_AFTER.items():
            if (
                before is known
                and self.step(year, before) >= step
                and self.step(year, operation) == NOT_YET
                and operation not in self.resting
            ):
                self.move(operation, 0)
                return True
        return False


def _steps(year: Year, operation: Operation) -> tuple[Level, ...]:
    return steps_in(school_year(year).system, operation)


def _is_struggling(mastery: Mastery, new_facts: tuple[Fact, ...], results: list[bool]) -> bool:
    # Choice steers a struggling child to the easy facts, so their results alone can look fine.
    if results.count(False) >= 3 and not results[-1] and _out_of_reach(mastery, new_facts):
        return True
    return any(len(results) >= last and sum(results[-last:]) <= most for last, most in STRUGGLING)


def _out_of_reach(mastery: Mastery, facts: tuple[Fact, ...]) -> bool:
    return median(map(mastery.chance, facts)) < OUT_OF_REACH


def _is_known(mastery: Mastery, steps: tuple[Level, ...], step: int, results: list[bool]) -> bool:
    """Most of its facts are known, or it is so plainly easy that proving each would bore."""
    if len(results) < 20 or fmean(results) < 0.85:
        return False
    new = [mastery.track(fact) for fact in _new_at(steps, step)]
    shown = sum(bool(track and track.last_right) for track in new)
    if shown < min(len(new) // 2 + 1, NEW_FACTS_SHOWN):
        return False
    facts = [unit[0] for unit in contents_of(steps[step]).units]
    if fmean(mastery.state(fact).is_known for fact in facts) >= KNOWN_SHARE:
        return True
    return fmean(results) >= 0.9 and fmean(map(mastery.chance, facts)) >= 0.88


@lru_cache(maxsize=128)
def _new_at(steps: tuple[Level, ...], step: int) -> tuple[Fact, ...]:
    below = contents_of(steps[step - 1]).keys if step else frozenset()
    facts = (unit[0] for unit in contents_of(steps[step]).units)
    return tuple(fact for fact in facts if track_key(fact) not in below)
