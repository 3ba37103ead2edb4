"""Tells reports what a class's recent sessions set as the day's maths."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from games.classroom.members import first_set, groups_of
from games.classroom.models import ClassSession, GroupMaths, Member
from games.classroom.today import Today
from lessons.maths.levels import Level, Plan
from lessons.practice.beyond_plan import plans_reaching
from sleepingqueens.accounts.models import Classroom

# As long as a child's report looks back.
REMEMBERED_FOR = timedelta(weeks=12)
_NOTHING = Today()


def levels_set(classroom: Classroom, plans: Mapping[UUID, Plan]) -> Iterator[tuple[UUID, Level]]:
    """A child who was away, or has joined since, has the same to learn as the rest."""
    recent = classroom.sessions.filter(started_at__gt=timezone.now() - REMEMBERED_FOR)
    by_child, by_group = _set_for(Member, "child", recent), _set_for(GroupMaths, "group", recent)
    groups = groups_of(classroom.pk) if by_group else {}
    # Most sessions set the same few things for everybody, and each is read once.
    different = {
        (game, rules, maths, pk if pk in by_child or pk in by_group else None)
        for pk, game, rules, maths in recent.values_list("pk", "game", "rules", "maths")
    }
    found = set()
    for game, rules, maths, pk in different:
        session = ClassSession(game=game, rules=rules, maths=maths)
        own, of_group, for_class = by_child.get(pk, {}), by_group.get(pk, {}), session.today
        for child_id in plans if session.asks_maths else ():
            of_groups = (of_group.get(group, _NOTHING) for group in groups.get(child_id, ()))
            found.add((child_id, first_set(own.get(child_id, _NOTHING), *of_groups, for_class)))
    reaching = plans_reaching(plans, {each for _, today in found for each in today.operations})
    for child_id, today in found:
        if today.operations:
            yield from ((child_id, level) for level in today.levels_over(reaching[child_id]))


def _set_for(
    model: type[Member | GroupMaths], whom: str, sessions: QuerySet[ClassSession]
) -> dict[UUID | None, dict[object, Today]]:
    """For each session that has any, its exceptions to the class's maths."""
    found: dict[UUID | None, dict[object, Today]] = {}
    rows = model._base_manager.filter(session__in=sessions).exclude(maths="{}")
    for session_id, key, maths in rows.values_list("session", whom, "maths"):
        found.setdefault(session_id, {})[key] = model(maths=maths).today
    return found
