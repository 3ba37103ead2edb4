"""How far each child has got. Whatever they play counts, wherever they started it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from django.utils import timezone

from lessons.assignments.games import games
from lessons.assignments.models import Goal, Task
from lessons.assignments.routines import week_of
from lessons.flights.logbook import landings, start_of
from lessons.maths.contents import contents_of
from lessons.maths.facts import Fact
from lessons.maths.ladder import KNOWN_SHARE
from lessons.maths.mastery import Mastery, track_key
from lessons.models import Attempt, Outcome, Source
from lessons.practice.progress import progress_of_many


@dataclass(frozen=True)
class TaskProgress:
    task: Task
    count: int
    target: int
    done_at: datetime | None
    # A level that was known before it was set.
    knew_it: bool = False

    @property
    def is_late(self) -> bool:
        return (self.done_at or timezone.now()) >= self.task.assignment.late_at

    @property
    def is_open(self) -> bool:
        return self.done_at is None and timezone.now() < self.task.assignment.closes_at


def standings(tasks: Iterable[Task]) -> list[TaskProgress]:
    """The same few queries, however many children."""
    tasks = list(tasks)
    found: dict[int, TaskProgress] = {}
    measures = {Goal.GAMES: _games, Goal.FACTS: _facts, Goal.LEVEL: _levels, Goal.FLY: _flights}
    for goal, measure in measures.items():
        if these := [task for task in tasks if task.assignment.goal == goal]:
            found |= {each.task.pk: each for each in measure(these)}
    return [found[task.pk] for task in tasks]


def _games(tasks: Sequence[Task]) -> list[TaskProgress]:
    times = defaultdict(list)
    for game in games().values():
        for child_id, at in game.finished({task.child_id for task in tasks}, _earliest(tasks)):
            times[child_id, game.name].append(at)
    return [
        _counted(task, (at for g in task.assignment.games for at in times[task.child_id, g.name]))
        for task in tasks
    ]


def _facts(tasks: Sequence[Task]) -> list[TaskProgress]:
    """A second try counts, so that every child can finish. A yes or a no does not."""
    right = Attempt.objects.filter(
        child__in={task.child_id for task in tasks},
        at__gte=_earliest(tasks),
        at__lt=max(task.assignment.closes_at for task in tasks),
        outcome=Outcome.RIGHT,
        struck_at=None,
    ).exclude(source=Source.BOT_CHECK)
    answers = defaultdict(list)
    for child_id, fact, at in right.exclude(fact="").values_list("child", "fact", "at"):
        answers[child_id].append((fact, at))
    names = {fact for own in answers.values() for fact, _at in own}
    tracked_as = {fact: track_key(Fact.from_key(fact)) for fact in names}
    found = []
    for task in tasks:
        keys = set(task.fact_keys)
        own = answers[task.child_id]
        times = [at for fact, at in own if not keys or fact in keys or tracked_as[fact] in keys]
        found.append(_counted(task, times))
    return found


def _flights(tasks: Sequence[Task]) -> list[TaskProgress]:
    """This week's days, or those of the routine's last week."""
    weeks = {task.pk: week_of(task.assignment) for task in tasks}
    earliest = min(start_of(weeks[task.pk].since, task.assignment.zone) for task in tasks)
    landed = landings({task.child_id for task in tasks}, earliest)
    found = []
    for task in tasks:
        week, target, first_each_day = weeks[task.pk], task.assignment.number, {}
        for at in reversed(landed[task.child_id]):
            if week.since <= (day := at.astimezone(task.assignment.zone).date()) and at <= _latest(
                task
            ):
                first_each_day[day] = at
        times = sorted(first_each_day.values())[:target]
        found.append(
            TaskProgress(task, len(times), target, times[-1] if len(times) == target else None)
        )
    return found


def _counted(task: Task, times: Iterable[datetime]) -> TaskProgress:
    start, end, target = task.assignment.set_at, _latest(task), task.assignment.number
    counted = sorted(at for at in times if start <= at <= end)[:target]
    return TaskProgress(task, len(counted), target, counted[-1] if len(counted) == target else None)


def _levels(tasks: Sequence[Task]) -> list[TaskProgress]:
    progress = progress_of_many({task.child for task in tasks})
    return [_level(task, progress[task.child_id].mastery) for task in tasks]


def _level(task: Task, mastery: Mastery) -> TaskProgress:
    """Done from the first moment that enough was known, whatever was forgotten later."""
    level = task.assignment.level
    assert level is not None
    units = contents_of(level).units
    target = math.ceil(round(KNOWN_SHARE * len(units), 6))
    tracks = [track for unit in units if (track := mastery.track(unit[0]))]
    start, end = task.assignment.set_at.timestamp(), _latest(task).timestamp()
    known = sum(track.was_known(start) for track in tracks)
    # A track's changes go known, not known, known, and so on.
    changes = sorted(
        (at, -1 if place % 2 else 1)
        for track in tracks
        for place, at in enumerate(track.changes)
        if start < at <= end
    )
    if known >= target:
        return TaskProgress(task, target, target, task.assignment.set_at, knew_it=True)
    for at, change in changes:
        known += change
        if known >= target:
            return TaskProgress(task, target, target, datetime.fromtimestamp(at, UTC))
    return TaskProgress(task, known, target, None)


def _latest(task: Task) -> datetime:
    """A wrong clock can date an attempt in the future."""
    return min(task.assignment.closes_at, timezone.now())


def _earliest(tasks: Sequence[Task]) -> datetime:
    return min(task.assignment.set_at for task in tasks)
