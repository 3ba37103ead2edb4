"""Which plan a child follows, and changing it."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

import msgspec
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from lessons.maths.facts import Fact
from lessons.maths.levels import Plan
from lessons.maths.operations import Operation
from lessons.maths.support import Support
from lessons.practice.learners import learner_of, locked_learner, year_of
from lessons.practice.models import ChosenPlan, Learner, LevelChange, Why
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.database import writing

FLUENT_SECONDS = (3, 6, 12)


class Preferences(NamedTuple):
    fluent_seconds: int | None
    show_clock: bool
    support: tuple[str, ...] = ()


def plan_for(child: Child, classroom: Classroom | None = None) -> Plan:
    """In a class: its plan, else the home one. Elsewhere: the home one, else a class's.

    Automatic where no adult has set one.
    """
    return plans_for([child], classroom)[child.pk]


def plans_for(children: Iterable[Child], classroom: Classroom | None = None) -> dict[UUID, Plan]:
    """`plan_for` for many children, in two queries at most."""
    children = list(children)
    plans = {pk: row.plan_in(classroom) for pk, row in plans_in_force(children, classroom).items()}
    automatic = [child for child in children if child.pk not in plans]
    learners = Learner.objects.only("packed_ladder", "focus").in_bulk(
        [child.pk for child in automatic]
    )
    for child in automatic:
        plans[child.pk] = (learners.get(child.pk) or Learner()).automatic_plan(year_of(child))
    return plans


def plans_in_force(
    children: Iterable[Child], classroom: Classroom | None = None
) -> dict[UUID, ChosenPlan]:
    """Leaves out the children who are on automatic."""
    rows = ChosenPlan.objects.filter(child__in=[child.pk for child in children])
    if classroom:
        in_class = Q(classroom=classroom)
    else:
        in_class = Q(classroom__archived_at=None, classroom__enrolments__child=F("child"))
    found = rows.filter(Q(classroom=None) | in_class)
    # The last one wins.
    ranked = sorted(found, key=lambda row: (not row.is_borrowed(classroom), row.at))
    return {row.child_id: row for row in ranked}


def chosen_plan(child: Child, classroom: Classroom | None = None) -> Plan | None:
    """What was set for this very class, or for home."""
    row = ChosenPlan.objects.filter(child=child, classroom=classroom).first()
    return row.plan if row else None


def automatic_plan(child: Child) -> Plan:
    return learner_of(child).automatic_plan(year_of(child))


@writing()
def set_plan(
    child: Child,
    plan: Plan | None,
    classroom: Classroom | None = None,
    *,
    at: datetime | None = None,
) -> None:
    """None goes back to automatic."""
    if plan is not None and not 0 < len(plan.levels) == len(set(plan.operations)):
        raise ValueError("a plan needs an operation, and one level for each")
    locked_learner(child).store()
    at = at or timezone.now()
    before = plan_for(child, classroom)
    if plan is None:
        ChosenPlan.objects.filter(child=child, classroom=classroom).delete()
    else:
        values = {"data": msgspec.to_builtins(plan), "at": at}
        ChosenPlan.objects.update_or_create(child=child, classroom=classroom, defaults=values)
    why = Why.AUTOMATIC if plan is None else Why.CHOSEN
    _log(child, classroom, before, plan_for(child, classroom), why, at)


@writing()
def set_focus(child: Child, facts: Iterable[Fact], classroom: Classroom | None = None) -> None:
    """Favours these facts in place of any others. Levels go on following whatever they followed."""
    learner = locked_learner(child)
    in_force = plans_in_force([child], classroom).get(child.pk)
    if in_force and in_force.is_borrowed(classroom):
        in_force.borrowers_focus = [fact.key for fact in facts]
        in_force.save(update_fields=["borrowers_focus"])
    elif in_force:
        set_plan(child, in_force.plan.favouring(facts), classroom)
    else:
        learner.focus = [fact.key for fact in facts]
        learner.store()


def log_automatic_change(child: Child, before: Plan, after: Plan, why: Why, at: datetime) -> None:
    """The ladder also moves beneath an adult's plan, where the child meets no change."""
    if before != after and not plans_in_force([child]):
        _log(child, None, before, after, why, at)


def _log(
    child: Child, classroom: Classroom | None, before: Plan, after: Plan, why: Why, at: datetime
) -> None:
    if changed := {level.operation for level in set(before.levels) ^ set(after.levels)}:
        LevelChange.objects.create(
            child=child,
            classroom=classroom,
            at=at,
            why=why,
            data=msgspec.to_builtins(after),
            operations=[each.value for each in Operation if each in changed],
        )


def level_changes(child: Child) -> QuerySet[LevelChange]:
    """Oldest first."""
    return LevelChange.objects.filter(child=child)


def preferences_of(child: Child) -> Preferences:
    learner = learner_of(child)
    return Preferences(learner.fluent_seconds, learner.show_clock, tuple(learner.support))


@writing()
def set_preferences(child: Child, preferences: Preferences) -> None:
    if preferences.fluent_seconds not in (*FLUENT_SECONDS, None):
        raise ValueError(f"fluent_seconds must be None or one of {FLUENT_SECONDS}")
    learner = locked_learner(child)
    learner.fluent_seconds, learner.show_clock, support = preferences
    learner.support = [Support(each).value for each in support]
    learner.store()
