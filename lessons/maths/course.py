"""One flight: its legs and towers, the questions issued, and what has been heard of them.

A page marks answers itself, and follows this file's rules to stay ahead of the server: it asks the
first queued question of its leg's operation, and asks a missed question again as its negative.
"""

from random import Random
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from lessons.maths import towers
from lessons.maths.choice import rank
from lessons.maths.equations import Equation, EquationRules, Verdict, judge
from lessons.maths.levels import Plan
from lessons.maths.mastery import Mastery
from lessons.maths.operations import Operation
from lessons.maths.pace import LONGEST_PAUSE_SECONDS, TOWER_EVERY, Pace, distance_for, tower_places
from lessons.maths.puzzles import Puzzle, is_bond, is_countable, pose
from lessons.maths.rehearsal import (
    AT_ONCE,
    FAR_TOO_HARD,
    GAPS,
    Rehearsal,
    operations_for,
    wants_lesson,
)
from lessons.maths.support import prop_for

# Of one question or tower. A child who gets this far is tapping at random.
MOST_TRIES = 50
# Enough for a minute with no network, at the pace that the distance was set for.
_SHARE_AHEAD, _FEWEST_AHEAD = 1 / 3, 10
_ANSWERS_TO_JUDGE_PACE = 5
_TOWER_FACTS = 30
# The page may be showing these already.
_NEVER_WITHDRAWN = 2

_Number = Annotated[int, Meta(ge=0, le=9999)]
_Milliseconds = Annotated[int, Meta(ge=0, le=10**12)]


class Answer(Struct, frozen=True):
    """As a page sends it. `given` is the number typed, or a tower's three cards."""

    id: Annotated[str, Meta(pattern="^[0-9a-f]{8,32}$")]
    item: Annotated[int, Meta(ge=-9999, le=9999)]
    given: Annotated[tuple[_Number, ...], Meta(min_length=1, max_length=3)]
    turn: Annotated[int, Meta(ge=1, le=9999)] = 1
    helped: bool = False
    # A tower's last hint gave the whole equation.
    copied: bool = False
    # In view without a break, where that is known; and all the time since the answer before.
    milliseconds: _Milliseconds | None = None
    spent: _Milliseconds = 0
    ago: _Milliseconds = 0


class Item(Struct, array_like=True):
    """A question, or with a `hand` a tower, whose puzzle is the fact that its hints lead to."""

    puzzle: Puzzle
    hand: tuple[int, ...] = ()
    # Never met before this flight.
    is_new: bool = False
    # A miss would make it one of the few facts being learnt.
    wants_lesson: bool = False
    # How many times the fact has returned since it was missed, this one included.
    returns: int = 0
    turns: list[int] = []
    done: bool = False

    @property
    def operation(self) -> Operation:
        return self.puzzle.fact.operation


class Leg(Struct, array_like=True):
    """The answers up to a tower, all of one operation. `ends` counts from the flight's start."""

    operation: Operation
    ends: int
    tower: int


class Stumble(Struct, array_like=True):
    """A fact that was missed or helped, at `item` first. Every later try at it is numbered on."""

    item: int
    tries: int = 0
    # It is one of the few being learnt, and keeps returning.
    is_lesson: bool = False


class Heard(NamedTuple):
    puzzle: Puzzle
    # What was built, at a tower.
    equation: Equation | None
    right: bool
    try_number: int
    copied: bool


class Course(Struct):
    plan: Plan
    at_once: int = AT_ONCE
    legs: list[Leg] = []
    items: dict[int, Item] = {}
    queue: list[int] = []
    flown: int = 0
    stumbles: dict[str, Stumble] = {}
    heard: set[str] = set()
    pace: Pace = field(default_factory=Pace)
    rehearsal: Rehearsal = field(default_factory=Rehearsal)
    # The finish line was a guess, and comes nearer if the child proves slower.
    is_guessed: bool = False
    support: tuple[str, ...] = ()

    @property
    def distance(self) -> int:
        return self.legs[-1].ends

    @property
    def woken(self) -> int:
        return sum(self.items[leg.tower].done for leg in self.legs)

    @property
    def has_landed(self) -> bool:
        return self.flown >= self.distance and self.woken == len(self.legs)

    def prop_for(self, puzzle: Puzzle) -> str:
        return prop_for(puzzle, self.support, countable=is_countable(puzzle.fact, self.plan))

    def lay_out(self, distance: int, mastery: Mastery, now: float, random: Random) -> None:
        """Keeps the legs that are flown, and the place of the one that is begun."""
        begun = [leg for leg in self.legs if self.flown >= leg.ends or self.items[leg.tower].done]
        ends = [leg.ends for leg in self.legs[len(begun) : len(begun) + 1]]
        last = ends[0] if ends else begun[-1].ends if begun else 0
        ends += [each for each in tower_places(distance) if each >= last + TOWER_EVERY // 3]
        operations = operations_for(mastery, self.plan, now, random, len(ends))
        current = self.legs[len(begun) : len(begun) + 1]
        kept = [leg for leg in current if leg.operation in self.plan.operations]
        operations.sort(key=lambda each: not kept or each is not kept[0].operation)
        ranked = rank(mastery, self.plan, now, random)
        self.legs = begun + kept
        for operation, end in list(zip(operations, ends, strict=True))[len(kept) :]:
            facts = tuple(fact for fact in ranked if fact.operation is operation)[:_TOWER_FACTS]
            hand, fact = towers.deal(facts, operation, random)
            self.legs.append(Leg(operation, end, self._issue(Item(Puzzle(fact), hand))))

    def change_plan(self, plan: Plan, mastery: Mastery, now: float, random: Random) -> None:
        self.plan, self.queue = plan, []
        self.lay_out(self.distance, mastery, now, random)
        self.top_up(mastery, now, random)

    def top_up(self, mastery: Mastery, now: float, random: Random) -> None:
        if self.is_guessed and self.flown >= _ANSWERS_TO_JUDGE_PACE:
            self.is_guessed = False
            if (nearer := distance_for([self.pace])) < self.distance:
                self.lay_out(nearer, mastery, now, random)
        self._turn_back(mastery)
        horizon = self.flown + max(round(self.distance * _SHARE_AHEAD), _FEWEST_AHEAD)
        wanted: dict[Operation, int] = {}
        start = self.flown
        for leg in self.legs:
            end = max(min(leg.ends, horizon), start)
            wanted[leg.operation], start = wanted.get(leg.operation, 0) + end - start, end
        for operation, count in wanted.items():
            if (lacking := count - len(self._queued(operation))) > 0:
                facts = self.rehearsal.pick(
                    mastery, self.plan, operation, now, random, lacking, self.at_once
                )
                for fact in facts:
                    puzzle = pose(fact, random, plain=True, bond=is_bond(fact, self.plan))
                    item = Item(puzzle, is_new=not mastery.track(fact))
                    item.wants_lesson = wants_lesson(mastery, fact)
                    self.queue.append(self._issue(item))

    def hear(self, answer: Answer) -> Heard | None:
        """None for an answer that was heard before, or that fits nothing issued."""
        item = self._item(answer.item)
        if item is None or answer.id in self.heard or len(item.turns) >= MOST_TRIES:
            return None
        equation = towers.built_from(item.hand, item.operation, answer.given)
        if equation:
            rules = EquationRules((item.operation,), zero=True)
            right = judge(equation, rules).verdict is Verdict.TRUE
        elif item.hand or len(answer.given) != 1:
            return None
        else:
            right = answer.given[0] == item.puzzle.answer
        # Another device may have answered it too.
        turn = max(item.turns) + 1 if answer.turn in item.turns else answer.turn
        self.heard.add(answer.id)
        item.turns.append(turn)
        self._time(item, answer, right)
        if not item.hand:
            turn = self._try_number(item, answer, right, turn)
        copied = answer.copied or item.done
        if right and not item.done:
            self._finish(item, answer.item, stumbled=answer.helped or max(item.turns) > 1)
        return Heard(item.puzzle, equation, right, turn, copied)

    def _item(self, number: int) -> Item | None:
        original = self.items.get(-number)
        if number < 0 and number not in self.items and original and not original.hand:
            self.items[number] = Item(original.puzzle, returns=1)
        return self.items.get(number)

    def _time(self, item: Item, answer: Answer, right: bool) -> None:
        seconds = min(answer.spent / 1000, LONGEST_PAUSE_SECONDS)
        if item.hand:
            self.pace.towers += right
            self.pace.tower_seconds += seconds
        else:
            self.pace.answers += right
            self.pace.seconds += seconds

    def _try_number(self, item: Item, answer: Answer, right: bool, turn: int) -> int:
        """A fact that was shown a moment ago says little of what is known: it is no first try."""
        key = item.puzzle.fact.key
        if key not in self.stumbles and (answer.helped or not right):
            self.stumbles[key] = Stumble(answer.item)
        if stumble := self.stumbles.get(key):
            stumble.tries += 1
            turn = turn if stumble.item == answer.item else max(stumble.tries, 2)
        return max(turn, 2) if item.returns else turn

    def _finish(self, item: Item, number: int, *, stumbled: bool) -> None:
        item.done = True
        if item.hand:
            return
        self.flown = min(self.flown + 1, self.distance)
        if number in self.queue:
            self.queue.remove(number)
        stumble = self.stumbles.get(item.puzzle.fact.key)
        if stumble is None:
            return
        if stumbled and not item.returns:
            stumble.is_lesson = item.wants_lesson and self._has_room_for(item)
        if stumbled and number > 0:
            if (again := self._item(-number)) and not again.done:
                self._put_back(-number, GAPS[0])
        elif stumble.is_lesson and item.returns:
            returns = 1 if stumbled else item.returns
            stumble.is_lesson = returns < len(GAPS)
            if stumble.is_lesson:
                self._put_back(self._issue(Item(item.puzzle, returns=returns + 1)), GAPS[returns])

    def _has_room_for(self, item: Item) -> bool:
        learning = [self.items[each.item] for each in self.stumbles.values() if each.is_lesson]
        return sum(each.operation is item.operation for each in learning) < self.at_once

    def _put_back(self, number: int, gap: int) -> None:
        before = self._queued(self.items[number].operation)[:gap]
        self.queue.insert(self.queue.index(before[-1]) + 1 if before else 0, number)

    def _turn_back(self, mastery: Mastery) -> None:
        self.queue[_NEVER_WITHDRAWN:] = [
            number
            for number in self.queue[_NEVER_WITHDRAWN:]
            if not (item := self.items[number]).is_new
            or mastery.chance(item.puzzle.fact) >= FAR_TOO_HARD
            # Where nothing is easier, the same facts would only be issued again.
            or self.rehearsal.place > 2 * self.distance
        ]

    def _queued(self, operation: Operation) -> list[int]:
        return [number for number in self.queue if self.items[number].operation is operation]

    def _issue(self, item: Item) -> int:
        number = max(self.items, default=0) + 1
        self.items[number] = item
        return number


def set_out(
    plan: Plan,
    mastery: Mastery,
    recent: list[Pace],
    now: float,
    random: Random,
    at_once: int = AT_ONCE,
) -> Course:
    """`recent` is the child's earlier flights, oldest first."""
    recent = [each for each in recent if each.answers >= _ANSWERS_TO_JUDGE_PACE]
    course = Course(plan, at_once, is_guessed=not recent)
    course.lay_out(distance_for(recent), mastery, now, random)
    course.top_up(mastery, now, random)
    return course
