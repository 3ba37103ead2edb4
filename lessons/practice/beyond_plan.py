"""A table can ask for an operation that a child's plan lacks. They get their automatic level."""

from collections.abc import Collection, Mapping
from uuid import UUID

from lessons.maths.levels import Plan
from lessons.maths.operations import Operation
from lessons.practice.learners import learners_of, year_of
from sleepingqueens.accounts.models import Child


def plan_reaching(child: Child, plan: Plan, operations: Collection[Operation]) -> Plan:
    return plans_reaching({child.pk: plan}, operations)[child.pk]


def plans_reaching(
    plans: Mapping[UUID, Plan], operations: Collection[Operation]
) -> dict[UUID, Plan]:
    """Each plan, and after its own levels the automatic one of each operation that it lacks.

    An operation that the child's ladder has not opened stays out. No query, unless one is lacking.
    """
    short = [pk for pk, plan in plans.items() if not set(operations) <= set(plan.operations)]
    children = list(Child.objects.filter(pk__in=short).only("school_year", "year_system"))
    learners, reaching = learners_of(children), dict(plans)
    for child in children:
        plan, lacking = plans[child.pk], set(operations) - set(plans[child.pk].operations)
        automatic = learners[child.pk].ladder.plan(year_of(child)).levels
        added = tuple(level for level in automatic if level.operation in lacking)
        reaching[child.pk] = Plan(plan.levels + added, plan.focus)
    return reaching
