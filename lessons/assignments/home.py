"""Which of a child's assignments their home page shows."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from lessons.assignments.models import GRACE, Goal, Task
from lessons.assignments.progress import TaskProgress, standings
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

# From when the child first sees that it is finished.
THANKED_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Shelf:
    # The one due soonest, and the newest. More would push Play off a phone's screen.
    shown: list[TaskProgress]
    folded: list[TaskProgress]
    done: list[TaskProgress]


def shelf_of(child: Child) -> Shelf:
    """Notes that the child has been thanked for those in `done`."""
    now = timezone.now()
    tasks = Task.objects.standing().filter(
        child=child,
        assignment__classroom__archived_at=None,
        # Thanks wait as long again for a child who is away.
        assignment__due__gte=now.date() - 2 * GRACE,
    )
    # The day's flight has its own place on the page.
    tasks = tasks.exclude(assignment__goal=Goal.FLY)
    found = standings(tasks.order_by("assignment__due", "pk"))
    done = [
        each
        for each in found
        if each.done_at and not each.knew_it and now - (each.task.thanked_at or now) < THANKED_FOR
    ]
    if unthanked := [each.task.pk for each in done if not each.task.thanked_at]:
        with writing():
            Task.objects.filter(pk__in=unthanked).update(thanked_at=now)
    waiting = [each for each in found if each.is_open]
    newest = sorted(waiting[1:], key=lambda each: each.task.pk)[-1:]
    return Shelf(waiting[:1] + newest, [each for each in waiting[1:] if each not in newest], done)


def days_to_fly(child: Child) -> int | None:
    """Each week, by the most that any adult has set."""
    tasks = Task.objects.standing().filter(child=child, assignment__goal=Goal.FLY)
    routines = (task.assignment for task in tasks)
    return max((each.number for each in routines if timezone.now() < each.closes_at), default=None)
