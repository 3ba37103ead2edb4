"""What the dashboards count, and how one attempt adds to it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Protocol

import msgspec
from msgspec import Struct

from lessons.maths.families import single_fact
from lessons.maths.mistakes import from_stored
from lessons.maths.operations import Operation
from lessons.maths.typed_numbers import with_typed_marked
from lessons.models import NOT_ASKED, Outcome, Source
from lessons.practice.learners import Tried

# Fewer answers than this give no percentage and no typical time.
ENOUGH = 10
# After a longer silence the child was doing something else.
LONGEST_GAP_MILLISECONDS = 120_000


COLUMNS = (
    *("at", "source", "operation", "fact", "text", "outcome"),
    *("try_number", "help_shown", "milliseconds", "mistake", "pictured", "stars"),
)
_NUMBERS = (
    *("attempts", "milliseconds", "passed_over"),
    *("asked", "asked_right", "built", "built_right"),
)
_COUNTERS = ("tenths", "tries", "misses", "mistakes")


class Counted(Tried, Protocol):
    """An attempt, or just its `COLUMNS`."""

    @property
    def operation(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def mistake(self) -> str: ...


class Tally(Struct, array_like=True):
    attempts: int = 0
    milliseconds: int = 0
    passed_over: int = 0
    # First tries only, from here to `misses`.
    asked: int = 0
    asked_right: int = 0
    built: int = 0
    built_right: int = 0
    # How many right answers took each time, in tenths of a second.
    tenths: dict[int, int] = {}
    tries: dict[str, int] = {}
    misses: dict[str, int] = {}
    mistakes: dict[str, int] = {}
    # The latest text for each mistake.
    examples: dict[str, str] = {}

    @property
    def minutes(self) -> int:
        """Rounded, but never down to nothing."""
        return max(round(self.milliseconds / 60_000), min(self.attempts, 1))

    @property
    def percent_right(self) -> int | None:
        if self.asked < ENOUGH:
            return None
        percent = round(100 * self.asked_right / self.asked)
        return min(max(percent, 1), 99) if 0 < self.asked_right < self.asked else percent

    @property
    def timed(self) -> int:
        return sum(self.tenths.values())

    @property
    def seconds(self) -> float | None:
        """The median time of a right answer."""
        timed, passed = self.timed, 0
        for tenths in sorted(self.tenths) if timed >= ENOUGH else ():
            passed += self.tenths[tenths]
            if 2 * passed >= timed:
                return tenths / 10
        return None

    def include(self, earlier: "Tally", later: "Tally") -> None:
        """Adds what happened between two running tallies."""
        for name in _NUMBERS:
            setattr(self, name, getattr(self, name) + getattr(later, name) - getattr(earlier, name))
        for name in _COUNTERS:
            counts, before = getattr(self, name), getattr(earlier, name)
            added = getattr(later, name)
            if before:
                added = {key: more for key, n in added.items() if (more := n - before.get(key, 0))}
            # Operations have few keys in common, so most counts are only copied.
            common = {key: counts[key] + added[key] for key in counts.keys() & added.keys()}
            counts.update(added)
            counts.update(common)
        for mistake, text in later.examples.items():
            if later.mistakes[mistake] > earlier.mistakes.get(mistake, 0):
                self.examples[mistake] = text

    def count(self, attempt: Counted, previous_at: datetime | None) -> None:
        self.attempts += 1
        self.milliseconds += time_spent(attempt, previous_at)
        if attempt.outcome == Outcome.PASSED_OVER:
            self.passed_over += 1
            return
        for mistake in from_stored(attempt.mistake) if attempt.mistake else ():
            self.mistakes[mistake.value] = self.mistakes.get(mistake, 0) + 1
            self.examples[mistake.value] = with_typed_marked(attempt.text, attempt.fact)
        if attempt.try_number == 1:
            self._count_first_try(attempt)

    def _count_first_try(self, attempt: Counted) -> None:
        missed = attempt.outcome == Outcome.WRONG
        if single_fact(attempt.fact):
            self.tries[attempt.fact] = self.tries.get(attempt.fact, 0) + 1
            if missed:
                self.misses[attempt.fact] = self.misses.get(attempt.fact, 0) + 1
        if attempt.source in (Source.BUILT, Source.REFEREE):
            self.built += 1
            self.built_right += not missed
        elif attempt.source not in NOT_ASKED and not attempt.pictured:
            right = not missed and not attempt.help_shown
            self.asked += 1
            self.asked_right += right
            if right and attempt.milliseconds is not None:
                tenths = _tenths(attempt.milliseconds)
                self.tenths[tenths] = self.tenths.get(tenths, 0) + 1


# By the operations an attempt used: "mul", "add mul" for a mixed one, or "" for none.
Totals = dict[str, Tally]
_decoder = msgspec.msgpack.Decoder(Totals)


def pack(totals: Totals) -> bytes:
    return msgspec.msgpack.encode(totals)


def unpack(packed: bytes | memoryview) -> Totals:
    return _decoder.decode(packed)


def add_attempt(totals: Totals, attempt: Counted, previous_at: datetime | None) -> None:
    key = attempt.operation
    if key == "mixed":
        key = " ".join(each for each in Operation if each.sign in attempt.text)
    totals.setdefault(str(key), Tally()).count(attempt, previous_at)


def between(before: Totals, after: Totals, operation: Operation | None = None) -> Tally:
    """What happened from one running total to a later one."""
    tally = Tally()
    for key, later in after.items():
        earlier = before.get(key) or Tally()
        if (operation is None or operation in key) and later.attempts > earlier.attempts:
            tally.include(earlier, later)
    return tally


def summed(counts: Iterable[Mapping[str, int]]) -> Counter[str]:
    total: dict[str, int] = {}
    for each in counts:
        for key, count in each.items():
            total[key] = total.get(key, 0) + count
    return Counter(total)


def time_spent(attempt: Counted, previous_at: datetime | None) -> int:
    if previous_at is not None:
        gap = round(1000 * (attempt.at - previous_at).total_seconds())
        if 0 <= gap <= LONGEST_GAP_MILLISECONDS:
            return gap
    return min(attempt.milliseconds or 0, LONGEST_GAP_MILLISECONDS)


def _tenths(milliseconds: int) -> int:
    """Coarser for slow answers, which keeps the totals small."""
    step = 2 if milliseconds < 10_000 else 20
    return step * round(milliseconds / 100 / step)
