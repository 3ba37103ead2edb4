"""A simulated child's flight, sent in the batches that their page would."""

from datetime import timedelta
from uuid import uuid4

from msgspec.structs import replace

from games.demo.clock import Clock
from games.demo.pupils import Mind
from lessons.flights import batches, departures
from lessons.maths.course import Answer, Course
from lessons.maths.levels import Plan
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

BATCH = 8
TOWER_MILLISECONDS = 9000


@writing()
def fly(child: Child, plan: Plan, mind: Mind, clock: Clock) -> None:
    flight = departures.take_off(child, plan)
    while not flight.landed_at:
        answers = [
            each for number in _next(flight.course) for each in _tries(flight.course, number, mind)
        ]
        left = sum(each.spent for each in answers)
        clock.shift(timedelta(milliseconds=left))
        batches.hear(flight, [replace(each, ago=(left := left - each.spent)) for each in answers])


def _next(course: Course) -> list[int]:
    leg = course.legs[course.woken]
    queued = [each for each in course.queue if course.items[each].operation is leg.operation]
    return queued[: min(leg.ends - course.flown, BATCH)] or [leg.tower]


def _tries(course: Course, number: int, mind: Mind) -> list[Answer]:
    item = course.items[number]
    fact = item.puzzle.fact
    if item.hand:
        return [
            Answer(uuid4().hex, number, (fact.a, fact.b, fact.result), spent=TOWER_MILLISECONDS)
        ]
    took, given = mind.milliseconds(fact), mind.answer(fact, fact.result, helped=bool(item.returns))
    first = Answer(uuid4().hex, number, (given,), milliseconds=took, spent=took)
    again = Answer(uuid4().hex, number, (fact.result,), turn=2, helped=True, spent=took)
    return [first] if given == fact.result else [first, again]
