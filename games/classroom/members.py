"""The children of a session, and the maths each has today."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from games.classroom.models import ClassSession, Member
from games.classroom.today import Today
from lessons.maths.levels import Plan
from lessons.practice.beyond_plan import plans_reaching
from lessons.practice.plans import plans_for
from sleepingqueens.classes.models import Group


def members_of(session: ClassSession) -> QuerySet[Member]:
    return session.members.in_class(session.pk)


def add_new_pupils(session: ClassSession) -> None:
    new = session.classroom.children.exclude(pk__in=session.members.values("child"))
    Member.objects.bulk_create(Member(session=session, child=child) for child in new)


def groups_of(classroom_id: int) -> dict[UUID, list[int]]:
    """Each child's groups, in the order of their names."""
    links = Group.children.through.objects.filter(group__classroom=classroom_id)
    groups: dict[UUID, list[int]] = {}
    for child_id, group_id in links.order_by("group__name").values_list("child", "group"):
        groups.setdefault(child_id, []).append(group_id)
    return groups


def first_set(*choices: Today) -> Today:
    return next((each for each in choices if each.operations), Today())


def maths_today(session: ClassSession, members: Iterable[Member]) -> dict[UUID, Today]:
    """A child's exception comes first, then their group's maths, then the class's."""
    by_group = {each.group_id: each.today for each in session.group_maths.all()}
    groups = groups_of(session.classroom_id) if by_group else {}
    return {
        member.child_id: first_set(
            member.today,
            *(by_group.get(group, Today()) for group in groups.get(member.child_id, ())),
            session.today,
        )
        for member in members
    }


def plans_today(session: ClassSession, members: list[Member]) -> dict[UUID, Plan]:
    plans = plans_for([member.child for member in members], session.classroom)
    maths = maths_today(session, members)
    reaching = plans_reaching(
        plans, {each for today in maths.values() for each in today.operations}
    )
    return {
        key: today.over(reaching[key]) if today.operations else plans[key]
        for key, today in maths.items()
    }
