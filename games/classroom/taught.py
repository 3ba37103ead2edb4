"""Tells reports what a class's recent sessions set as the day's maths."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from uuid import UUID

from django.db.models import Prefetch
from django.utils import timezone

from games.classroom.members import first_set, groups_of
from games.classroom.models import Member
from games.classroom.today import Today
from lessons.maths.levels import Level, Plan
from lessons.practice.beyond_plan import plans_reaching
from sleepingqueens.accounts.models import Classroom

# As long as a child's report looks back.
REMEMBERED_FOR = timedelta(weeks=12)


def levels_set(classroom: Classroom, plans: Mapping[UUID, Plan]) -> Iterator[tuple[UUID, Level]]:
    """A child who was away, or has joined since, has the same to learn as the rest."""
    recent = classroom.sessions.filter(started_at__gt=timezone.now() - REMEMBERED_FOR)
    exceptions = Prefetch("members", Member.objects.exclude(maths="{}"))
    sessions = [s for s in recent.prefetch_related("group_maths", exceptions) if s.asks_maths]
    groups = groups_of(classroom.pk) if sessions else {}
    found = set()
    for session in sessions:
        by_child = {each.child_id: each.today for each in session.members.all()}
        by_group = {each.group_id: each.today for each in session.group_maths.all()}
        for_class, nothing = session.today, Today()
        for child_id in plans:
            of_groups = (by_group.get(group, nothing) for group in groups.get(child_id, ()))
            found.add((child_id, first_set(by_child.get(child_id, nothing), *of_groups, for_class)))
    reaching = plans_reaching(plans, {each for _, today in found for each in today.operations})
    for child_id, today in found:
        if today.operations:
            yield from ((child_id, level) for level in today.levels_over(reaching[child_id]))
