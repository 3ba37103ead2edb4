"""Some weeks at the demo school, lived through in order with the clock put back."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from random import Random
from uuid import UUID
from zoneinfo import ZoneInfo

from games.assignments.launch import game_for
from games.demo.clock import Clock
from games.demo.flying import fly
from games.demo.people import ZONE, SimulatedClass
from games.demo.pupils import Mind
from games.demo.sittings import Sitting
from games.models import Seat
from games.queens_table.kind import QUEENS
from games.tables.kinds import AnyKind
from games.tables.new_game import bot_seat, child_seat, start_game
from games.tables.table import load_table
from games.teaparty_table.kind import TEA_PARTY
from lessons.assignments.models import Goal, Task
from lessons.assignments.services import assign
from lessons.practice.plans import plan_for
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

# Monday is 0.
LESSON_DAYS, HOME_DAYS = (0, 3), (1, 5)
ABSENCE = 0.07
# How many questions each group answers between turns. The more able are quicker.
WAITING_QUESTIONS = (2, 2, 4)


def at(day: date, hour: int, minute: int = 0) -> datetime:
    return datetime.combine(day, time(hour, minute), ZoneInfo(ZONE))


class Term:
    def __init__(self, clock: Clock, minds: dict[UUID, Mind], random: Random):
        self.clock, self.minds, self.random = clock, minds, random

    def live(
        self,
        days: Sequence[date],
        classes: Sequence[SimulatedClass],
        family: Sequence[Child],
        say: Callable[[str], object],
    ) -> None:
        lessons = [day for day in days if day.weekday() in LESSON_DAYS]
        for number, day in enumerate(days):
            if number % 7 == 0:
                say(f"Playing week {number // 7 + 1} of {len(days) // 7}...")
            for room in classes if day in lessons else ():
                self.clock.move_to(at(day, 8, 30))
                if day == lessons[len(lessons) * 2 // 3]:
                    room.move_up()
                if day == lessons[0]:
                    self.routine(day, room)
                self.lesson(day, room)
                if day == lessons[-1]:
                    self.homework(day, room)
            if day.weekday() in HOME_DAYS:
                self.at_home(day, family)

    def lesson(self, day: date, room: SimulatedClass) -> None:
        for group, waiting in zip(room.groups, WAITING_QUESTIONS, strict=True):
            present = [child for child in group if self.random.random() > ABSENCE]
            seats = [child_seat(child, plan=plan_for(child, room.classroom)) for child in present]
            for seat in seats:
                assert seat.child
                self.clock.move_to(at(day, 9, 20))
                fly(seat.child, seat.plan, self.minds[seat.child.pk], self.clock)
            if seats:
                self.clock.move_to(at(day, 9, 30 + self.random.randrange(4)))
                self.game(QUEENS, seats, waiting)

    def routine(self, day: date, room: SimulatedClass) -> None:
        pupils, until = list(room.classroom.children.all()), day + timedelta(weeks=20)
        assign(room.classroom, pupils, Goal.FLY, until, number=len(LESSON_DAYS), whole_class=True)

    def homework(self, day: date, room: SimulatedClass) -> None:
        """Set after the last lesson. A third of the class does it that evening."""
        self.clock.move_to(at(day, 15))
        pupils = list(room.classroom.children.all())
        due = day + timedelta(days=7)
        assignment = assign(room.classroom, pupils, Goal.GAMES, due, number=1, whole_class=True)
        keen = [child for place, group in enumerate(room.groups) for child in group[: place or 1]]
        for task in Task.objects.standing().filter(assignment=assignment, child__in=keen):
            self.clock.move_to(at(day, 16, self.random.randrange(60)))
            with writing():
                table = load_table(game_for(task, QUEENS).pk, lock=True)
                assert table is not None
                Sitting(table, self.minds, self.clock, self.random).play()

    def at_home(self, day: date, family: Sequence[Child]) -> None:
        self.clock.move_to(at(day, 17, self.random.randrange(45)))
        kind = TEA_PARTY if day.weekday() == HOME_DAYS[-1] else QUEENS
        self.game(kind, [child_seat(child) for child in family])

    @writing()
    def game(self, kind: AnyKind, seats: list[Seat], waiting: int = 0) -> None:
        if len(seats) < kind.players.start:
            seats.append(bot_seat(kind.table_bot))
        table = start_game(kind, kind.default_rules(), seats, seed=self.random.getrandbits(62))
        Sitting(table, self.minds, self.clock, self.random).play(waiting)
