"""A child's facts known, accuracy, speed and minutes over time, in one operation."""

from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from django.db.models import Q

from lessons.maths.levels import Level
from lessons.maths.operations import Operation
from lessons.practice.plans import level_changes
from lessons.reports.charts import Chart, Reading, plot
from lessons.reports.diaries import Diary
from lessons.reports.knowledge import Pupil
from lessons.reports.periods import Period
from lessons.reports.tallies import Tally
from sleepingqueens.accounts.models import Child, Classroom


@dataclass(frozen=True)
class Move:
    day: date
    # None where the operation left the plan.
    level: Level | None
    why: str


@dataclass(frozen=True)
class Step:
    period: Period
    tally: Tally
    known: int
    moves: list[Move]


@dataclass(frozen=True)
class Trends:
    steps: list[Step]
    moves: list[Move]
    known: Chart
    accuracy: Chart
    speed: Chart
    minutes: Chart

    @property
    def step_days(self) -> int:
        return max(step.period.days for step in self.steps)


def moves_of(
    child: Child, classroom: Classroom | None, zone: ZoneInfo, operation: Operation | None
) -> list[Move]:
    """A teacher is not shown what another class set."""
    changes = level_changes(child)
    if classroom:
        changes = changes.filter(Q(classroom=None) | Q(classroom=classroom))
    if classroom and classroom.archived_at:
        changes = changes.filter(at__lte=classroom.archived_at)
    return [
        Move(
            change.at.astimezone(zone).date(),
            next((level for level in change.plan.levels if level.operation == each), None),
            change.get_why_display(),
        )
        for change in changes
        for each in change.operations
        if operation in (None, each)
    ]


def trends(
    pupil: Pupil,
    diary: Diary,
    period: Period,
    zone: ZoneInfo,
    operation: Operation | None,
    moves: list[Move],
) -> Trends:
    steps = [
        Step(
            each,
            diary.tally(each, operation),
            pupil.known_by(each.until, zone, operation),
            [move for move in moves if each.since <= move.day <= each.until],
        )
        for each in period.steps()
    ]

    def measured(step: Step, value: float | None, answers: int) -> Reading:
        return Reading(step.period, value, answers > 0 and value is None, bool(step.moves))

    accuracy = [measured(step, step.tally.percent_right, step.tally.asked) for step in steps]
    speed = [measured(step, step.tally.seconds, step.tally.timed) for step in steps]
    return Trends(
        steps=steps,
        moves=[move for step in steps for move in step.moves],
        known=plot([measured(step, step.known, 0) for step in steps]),
        accuracy=plot(accuracy, top=100, break_at_levels=True),
        speed=plot(speed, break_at_levels=True),
        minutes=plot([Reading(step.period, step.tally.minutes or None) for step in steps]),
    )
