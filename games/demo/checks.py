"""A simulated class sits the tables check."""

from datetime import timedelta
from uuid import UUID

from games.demo.clock import Clock
from games.demo.people import SimulatedClass
from games.demo.pupils import Mind
from lessons.checks import sittings
from lessons.checks.models import Kind
from sleepingqueens.database import writing


def sit(room: SimulatedClass, minds: dict[UUID, Mind], clock: Clock) -> None:
    children, start = [child for group in room.groups for child in group], clock.moment
    sittings.set_for(children, Kind.TABLES, room.classroom)
    for child in children:
        # After anything that they did that evening.
        last = child.attempts.order_by("at").last()
        clock.move_to(max(start, last.at) if last else start)
        mind, sitting = minds[child.pk], sittings.waiting().get(child=child)
        with writing():
            sittings.begin(child, sitting.pk)
            for number, puzzle in enumerate(sitting.puzzles):
                took = min(mind.milliseconds(puzzle.fact), 1000 * sitting.seconds)
                clock.shift(timedelta(milliseconds=took))
                sittings.hear(
                    child, sitting.pk, number, mind.answer(puzzle.fact, puzzle.answer), took
                )
