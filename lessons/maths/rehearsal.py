"""Which facts a flight asks: a sweep of the new, a few to learn, and review of those that fade.

Questions are issued well ahead of their answers, so the mix is kept by the misses expected.
"""

from collections import Counter
from dataclasses import dataclass
from math import exp
from random import Random
from statistics import fmean

from msgspec import Struct

from lessons.maths.contents import Unit, contents_of
from lessons.maths.facts import Fact
from lessons.maths.fading import overdue
from lessons.maths.families import FactFamily, families_of, pool_of
from lessons.maths.levels import Level, Plan
from lessons.maths.mastery import Mastery, track_key
from lessons.maths.operations import Operation

AT_ONCE = 3
# Other questions before each return of a fact that is being learnt.
GAPS = (1, 2, 4, 8)
FAR_TOO_HARD = 0.35

# A fact to learn is issued no more often than `at_once` times in this many questions.
_LESSON_SPAN = 6
# Of first tries. With the returns, which nearly all go well, that makes four in five.
_TARGET = 0.7
_MISSES_A_LESSON = 4
_SLACK_LIMIT = 1.5
_SLOW_MILLISECONDS = 6000
_ANSWERS_A_LEG = 12


@dataclass(slots=True)
class _Option:
    key: str
    unit: Unit
    chance: float
    worth: float
    # Those of the plan, where the fact has never been met.
    unswept: tuple[FactFamily, ...] = ()
    to_learn: bool = False


class Rehearsal(Struct, omit_defaults=True):
    """One flight's choices so far. A place counts the questions picked before it."""

    place: int = 0
    # The latest place of each track.
    met: dict[str, int] = {}
    # The places of the facts that were picked to be learnt.
    begun: list[int] = []
    # Misses that can be afforded now. Below nothing, easier facts are preferred.
    slack: float = -0.3

    def pick(
        self,
        mastery: Mastery,
        plan: Plan,
        operation: Operation,
        now: float,
        random: Random,
        count: int,
        at_once: int = AT_ONCE,
    ) -> list[Fact]:
        options = _options(mastery, plan, operation, now, random)
        swept = Counter(
            family
            for option in options
            if option.key in mastery.tracks or option.key in self.met
            for family in families_of(option.unit[0])
        )
        facts = []
        for _ in range(count):
            option = self._best(options, swept, at_once)
            swept.update(option.unswept)
            if option.to_learn:
                self.begun.append(self.place)
            self.slack = min(max(self.slack + option.chance - _TARGET, -_SLACK_LIMIT), _SLACK_LIMIT)
            self.met[option.key] = self.place
            self.place += 1
            facts.append(random.choice(option.unit))
        return facts

    def _best(self, options: list[_Option], swept: Counter[FactFamily], at_once: int) -> _Option:
        tilt = max(-3 * self.slack, 0)
        has_room = sum(self.place - each < _LESSON_SPAN for each in self.begun) < at_once

        def score(option: _Option) -> float:
            worth, last = option.worth, self.met.get(option.key)
            if len(option.unit) > 1:
                worth *= 1 if last is None else min(self.place - last, 4) / 2
            elif last is not None:
                # Only a level with fewer facts than the flight has answers gets this far.
                worth = (self.place - last - 1) * 1e-5
            elif option.to_learn and not has_room:
                worth *= 1e-3
            elif option.unswept:
                worth *= 1 + sum(2 / (1 + swept[family]) for family in option.unswept)
            return worth * exp(tilt * option.chance)

        return max(options, key=score)


def wants_lesson(mastery: Mastery, fact: Fact) -> bool:
    """A first miss only finds out, and may be a slip. After a lesson, days between do more good."""
    track = None if pool_of(fact) else mastery.track(fact)
    return track is not None and (track.tries - track.rights) % _MISSES_A_LESSON == 1


def operations_for(
    mastery: Mastery, plan: Plan, now: float, random: Random, legs: int
) -> list[Operation]:
    """One for each leg, in runs: the neediest get most, and none is left out for long."""
    worths = {
        each: sorted(option.worth for option in _options(mastery, plan, each, now, random))
        for each in plan.operations
    }
    taken: Counter[Operation] = Counter()

    def need(operation: Operation) -> float:
        left = worths[operation][: -taken[operation] * _ANSWERS_A_LEG or None]
        level = plan.levels[plan.operations.index(operation)]
        waited = _turns_since(mastery, level) / 50 if not taken[operation] else 0
        return fmean(left[-_ANSWERS_A_LEG:] or [0]) * (1 + waited) / (1 + taken[operation] / 2)

    for _ in range(legs):
        taken[max(plan.operations, key=need)] += 1
    return [each for each in plan.operations for _ in range(taken[each])]


def _turns_since(mastery: Mastery, level: Level) -> int:
    tracks = (mastery.tracks.get(key) for key in contents_of(level).keys)
    return mastery.turns - max((track.last_turn for track in tracks if track), default=0)


def _options(
    mastery: Mastery, plan: Plan, operation: Operation, now: float, random: Random
) -> list[_Option]:
    held = contents_of(plan.levels[plan.operations.index(operation)])
    focus = {fact for fact in plan.focus if fact.operation is operation}
    families, options = set(held.families), []
    for unit in (*held.units, *((fact,) for fact in focus if fact.key not in held.keys)):
        key, chance = track_key(unit[0]), mastery.chance(unit[0])
        option = _Option(key, unit, chance, random.uniform(0.85, 1.15))
        if (track := mastery.tracks.get(key)) is None:
            option.worth *= 0.02 if chance < FAR_TOO_HARD else 1
            option.unswept = tuple(each for each in families_of(unit[0]) if each in families)
        elif len(unit) > 1:
            option.worth *= 2 - chance
        elif not track.last_right:
            option.to_learn = True
            option.worth *= 3
        else:
            slowness = max(track.times, default=0) / _SLOW_MILLISECONDS
            option.worth *= min(overdue(track, now), 2) * (1 + min(slowness, 1) / 2) + 0.01
        if focus and len(unit) == 1 and unit[0] in focus:
            option.worth = 2 * option.worth + 1
        options.append(option)
    return options
