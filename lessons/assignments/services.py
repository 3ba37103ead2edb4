"""Setting an assignment, and the plan that a child does it by."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from random import Random
from zoneinfo import ZoneInfo

import msgspec
from django.utils import timezone

from lessons.assignments.models import Assignment, Goal, Task
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily, facts_in
from lessons.maths.levels import Level, Plan
from lessons.practice.beyond_plan import plan_reaching
from lessons.practice.plans import plan_for
from lessons.reports.knowledge import Pupil, pupils_of
from sleepingqueens.accounts.models import Child, Classroom, Family
from sleepingqueens.classes.models import Group
from sleepingqueens.database import writing

Circle = Classroom | Family
# A pooled family stands for its facts.
Wanted = Fact | FactFamily
USUAL_TIME = timedelta(days=7)
# One click asks for each weak fact about this often, within these bounds.
TIMES_EACH, FEWEST_ANSWERS, MOST_ANSWERS = 3, 6, 15
# A plan can favour only single facts, so each game draws this many from a family.
FAVOURED_OF_A_POOL = 12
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
    facts: Mapping[Child, Sequence[Wanted]] | None = None,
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
    circle: Circle,
    children: Sequence[Child],
    facts: Sequence[Wanted],
    *,
    whole_class: bool = False,
    group: Group | None = None,
) -> Assignment | None:
    """Each child gets those within their level. None if that leaves nobody any."""
    shares = _shares(children, facts, circle if isinstance(circle, Classroom) else None)
    if not shares:
        return None
    answers = sum(TIMES_EACH if isinstance(each, Fact) else MOST_ANSWERS for each in facts)
    return assign(
        circle,
        list(shares),
        Goal.FACTS,
        today_in(circle) + USUAL_TIME,
        number=min(max(answers, FEWEST_ANSWERS), MOST_ANSWERS),
        facts=shares,
        whole_class=whole_class,
        group=group,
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
        shares: dict[Child, list[Wanted]] = {child: [] for child in new}
        wanted: list[Wanted] = [
            *sorted({fact for task in tasks for fact in task.facts}),
            *sorted({pool for task in tasks for pool in task.pools}),
        ]
        if wanted and assignment.whole_class:
            # Those who were left out when it was set stay out.
            since = classroom.enrolments.filter(created_at__gt=assignment.set_at)
            new = new.filter(pk__in=since.values("child"))
        if wanted:
            shares = _shares(list(new), wanted, classroom)
        Task.objects.bulk_create(
            (
                Task(assignment=assignment, child=child, fact_keys=[fact.key for fact in own])
                for child, own in shares.items()
            ),
            ignore_conflicts=True,
        )


def _shares(
    children: Sequence[Child], facts: Sequence[Wanted], classroom: Classroom | None
) -> dict[Child, list[Wanted]]:
    return {
        pupil.child: own
        for pupil in pupils_of(children, classroom)
        if (own := [each for each in facts if _is_within_level(each, pupil)])
    }


def _is_within_level(wanted: Wanted, pupil: Pupil) -> bool:
    if isinstance(wanted, Fact):
        return pupil.reaches(wanted)
    return wanted in pupil.families(wanted.operation)


def plan_of(task: Task) -> Plan:
    """A class's assignment follows the class's plan, wherever it is played."""
    if level := task.assignment.level:
        return Plan((level,))
    plan = plan_for(task.child, task.assignment.classroom)
    if not task.fact_keys:
        return plan
    random = Random()
    facts = task.facts + [
        fact for pool in task.pools for fact in random.sample(facts_in(pool), FAVOURED_OF_A_POOL)
    ]
    operations = [fact.operation for fact in facts]
    reaching = plan_reaching(task.child, plan, operations)
    levels = {level.operation: level for level in reaching.levels}
    levels |= {pool.operation: pool.level for pool in task.pools}
    return Plan(tuple(levels.values())).favouring(facts).for_operations(operations)
