"""Plans for many children at once: now, or week by week."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.maths.schedules import Stretch, stretch_in, tables_in
from lessons.practice import plans
from lessons.practice.models import Schedule
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.access import pupils_of
from sleepingqueens.classes.models import Group
from sleepingqueens.database import writing


def members_of(classroom: Classroom, group: Group | None) -> list[Child]:
    pupils = pupils_of(classroom)
    chosen = set(group.children.all() if group else pupils)
    return [child for child in pupils if child in chosen]


@writing(alone=True)
def set_plans(children: Iterable[Child], plan: Plan | None, classroom: Classroom) -> None:
    for child in children:
        plans.set_plan(child, plan, classroom)


def tables_plan(tables: Sequence[int], *, to_twelve: bool, dividing: bool = False) -> Plan:
    up_to = 12 if to_twelve or max(tables) > 10 else 10
    operations = [Operation.MUL, Operation.DIV] if dividing else [Operation.MUL]
    return Plan(tuple(Level(o, tables=tuple(sorted(set(tables))), up_to=up_to) for o in operations))


def this_monday(classroom: Classroom) -> date:
    today = timezone.localdate(timezone=ZoneInfo(classroom.time_zone))
    return today - timedelta(today.weekday())


def week_now(schedule: Schedule) -> int:
    return (this_monday(schedule.classroom) - schedule.starts).days // 7 + 1


def follow_schedules() -> None:
    running = Schedule.objects.filter(classroom__archived_at=None)
    for pk in list(running.values_list("pk", flat=True)):
        follow(pk)


def follow(schedule_id: int) -> None:
    """Sets each pupil's plan once a stretch, so that a change made for one of them lasts it out."""
    stored = Schedule.objects.filter(pk=schedule_id).select_related("classroom", "group")
    with writing(alone=True):
        for schedule in stored:
            if stretch := stretch_in(schedule.stretches, week_now(schedule)):
                _begin(schedule, stretch)


def _begin(schedule: Schedule, stretch: Stretch) -> None:
    room = schedule.classroom
    children = members_of(room, schedule.group)
    if schedule.group is None:
        own = Schedule.objects.filter(classroom=room, group__isnull=False)
        apart = [each.group for each in own if stretch_in(each.stretches, week_now(each))]
        theirs = set(Child.objects.filter(groups__in=apart))
        children = [child for child in children if child not in theirs]
    since = max(schedule.start_of(stretch.first), schedule.saved_at)
    in_force = plans.plans_in_force(children, room)
    settled = {pk for pk, row in in_force.items() if row.classroom_id and row.at >= since}
    tables = tables_in(schedule.stretches, stretch.first, with_earlier=schedule.with_earlier)
    plan = tables_plan(tables, to_twelve=schedule.to_twelve, dividing=schedule.dividing)
    set_plans((child for child in children if child.pk not in settled), plan, room)
