"""A simulated child at a flight's page, which sends its answers a few at a time."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from benchmarks.simulated_memory import RememberingChild
from lessons.maths.course import Answer, Course, set_out
from lessons.maths.levels import Plan
from lessons.maths.mastery import Evidence, Mastery
from lessons.maths.pace import Pace

BATCH, LONGEST_WAIT_SECONDS = 8, 25
WAKING_SECONDS = 1.5


@dataclass
class Flyer:
    child: RememberingChild
    plan: Plan
    mastery: Mastery = field(default_factory=Mastery)
    paces: list[Pace] = field(default_factory=list)
    # Of every question, first tries and returns alike.
    results: Counter[bool] = field(default_factory=Counter)

    def fly(self) -> float:
        """Gives the seconds that it took."""
        child, began, ids = self.child, self.child.now, count(16**8)
        course = set_out(self.plan, self.mastery, self.paces, child.now, child.random)
        while not course.has_landed:
            # Until it hears from the server, the page knows only of what was issued before.
            issued = max(course.items)
            for _ in range(min(BATCH, 1 + int(LONGEST_WAIT_SECONDS / child.seconds))):
                for answer in self._next(course, issued, ids):
                    self._send(course, answer)
            course.top_up(self.mastery, child.now, child.random)
        self.paces.append(course.pace)
        return child.now - began

    def _next(self, course: Course, issued: int, ids: "count[int]") -> list[Answer]:
        leg = next((leg for leg in course.legs if not course.items[leg.tower].done), None)
        if leg is None:
            return []
        if course.flown >= leg.ends:
            fact = course.items[leg.tower].puzzle.fact
            seconds = self.child.build(fact) + self.child.take(WAKING_SECONDS / self.child.seconds)
            cards = fact.a, fact.b, fact.result
            return [Answer(f"{next(ids):x}", leg.tower, cards, spent=round(1000 * seconds))]
        held = (n for n in course.queue if n <= issued)
        number = next(n for n in held if course.items[n].operation is leg.operation)
        puzzle = course.items[number].puzzle
        right, seconds = self.child.answer(puzzle.fact)
        self.results[right] += 1
        spent, given = round(1000 * seconds), (puzzle.answer,)
        if right:
            return [Answer(f"{next(ids):x}", number, given, milliseconds=spent, spent=spent)]
        return [
            Answer(f"{next(ids):x}", number, (puzzle.answer + 1,), spent=spent // 2),
            Answer(f"{next(ids):x}", number, given, turn=2, helped=True, spent=spent // 2),
        ]

    def _send(self, course: Course, answer: Answer) -> None:
        heard = course.hear(answer)
        if heard.try_number == 1 and not heard.equation:
            fact, now = heard.puzzle.fact, self.child.now
            self.mastery.learn(Evidence(fact, heard.right, now, milliseconds=answer.milliseconds))
