"""Setting an assignment, and the plan that a child does it by."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from zoneinfo import ZoneInfo

import msgspec
from django.utils import timezone

from lessons.maths.facts import Fact
from lessons.maths.levels import Level, Plan
from lessons.practice.beyond_plan import plan_reaching
from lessons.practice.plans import plan_for
from lessons.reports.knowledge import pupils_of
from sleepingqueens.accounts.models import Child, Classroom, Family
from sleepingqueens.classes.models import Group
from sleepingqueens.database import writing

from .models import Assignment, Goal, Task

Circle = Classroom | Family
USUAL_TIME = timedelta(days=7)
# One click asks for each weak fact about this often, within these bounds.
TIMES_EACH, FEWEST_ANSWERS, MOST_ANSWERS = 3, 6, 15
# The same assignment again within this time is a double click.
DOUBLE_CLICK = timedelta(seconds=30)


def today_in(circle: Circle) -> date:
    return timezone.now().astimezone(ZoneInfo(circle.time_zone)).date()


@writing()
def assign(
    circle: Circle,
    children: Sequence[Child],
    goal: str,
    due: date,
    *,
    number: int = 0,
    level: Level | None = None,
    game: str = "",
    whole_class: bool = False,
    group: Group | None = None,
    facts: Mapping[Child, Sequence[Fact]] | None = None,
) -> Assignment:
    if not children or not (level if goal == Goal.LEVEL else number):
        raise ValueError("an assignment needs a child, and a number or a level")
    shares = {child.pk: [fact.key for fact in (facts or {}).get(child, ())] for child in children}
    details = {
        "goal": goal,
        "due": due,
        "number": number,
        "game": game,
        "whole_class": whole_class,
        "group": group,
        "group_name": group.name if group else "",
    }
    for same in circle.assignments.filter(set_at__gt=timezone.now() - DOUBLE_CLICK, **details):
        if same.level == level and dict(same.tasks.values_list("child", "fact_keys")) == shares:
            return same
    assignment = circle.assignments.create(stored_level=msgspec.to_builtins(level), **details)
    Task.objects.bulk_create(
        Task(assignment=assignment, child_id=pk, fact_keys=keys) for pk, keys in shares.items()
    )
    return assignment


def assign_facts(
    circle: Circle, children: Sequence[Child], facts: Sequence[Fact], *, whole_class: bool = False
) -> Assignment | None:
    """Each child gets those within their level. None if that leaves nobody any."""
    shares = _shares(children, facts, circle if isinstance(circle, Classroom) else None)
    if not shares:
        return None
    number = min(max(TIMES_EACH * len(facts), FEWEST_ANSWERS), MOST_ANSWERS)
    due = today_in(circle) + USUAL_TIME
    return assign(
        circle, list(shares), Goal.FACTS, due, number=number, facts=shares, whole_class=whole_class
    )


@writing()
def include_newcomers(classroom: Classroom, **_signal: object) -> None:
    """Gives what is not yet due to everybody who is now in the class or group it was set for."""
    for assignment in classroom.assignments.filter(due__gte=today_in(classroom)):
        audience = classroom if assignment.whole_class else assignment.group
        if audience is None:
            continue
        tasks = list(assignment.tasks.all())
        new = audience.children.exclude(pk__in=[task.child_id for task in tasks])
        shares: dict[Child, list[Fact]] = {child: [] for child in new}
        if facts := sorted({fact for task in tasks for fact in task.facts}):
            # Those who were left out when it was set stay out.
            since = classroom.enrolments.filter(created_at__gt=assignment.set_at)
            shares = _shares(list(new.filter(pk__in=since.values("child"))), facts, classroom)
        Task.objects.bulk_create(
            (
                Task(assignment=assignment, child=child, fact_keys=[fact.key for fact in own])
                for child, own in shares.items()
            ),
            ignore_conflicts=True,
        )


def _shares(
    children: Sequence[Child], facts: Sequence[Fact], classroom: Classroom | None
) -> dict[Child, list[Fact]]:
    return {
        pupil.child: own
        for pupil in pupils_of(children, classroom)
        if (own := [fact for fact in facts if pupil.reaches(fact)])
    }


def plan_of(task: Task) -> Plan:
    """A class's assignment follows the class's plan, wherever it is played."""
    if level := task.assignment.level:
        return Plan((level,))
    plan = plan_for(task.child, task.assignment.classroom)
    if facts := task.facts:
        operations = [fact.operation for fact in facts]
        reaching = plan_reaching(task.child, plan, operations)
        return reaching.favouring(facts).for_operations(operations)
    return plan
