"""What a class's sessions have set beyond its pupils' plans. Reports count that as theirs too."""

from collections.abc import Callable, Iterable, Mapping
from uuid import UUID

from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from sleepingqueens.accounts.models import Classroom, Enrolment

Source = Callable[[Classroom, Mapping[UUID, Plan]], Iterable[tuple[UUID, Level]]]
_sources: list[Source] = []


def register(source: Source) -> None:
    """`source(classroom, plans)` gives a child's id with each level lately set for them."""
    if source not in _sources:
        _sources.append(source)


def taught_in(
    classroom: Classroom | None, plans: Mapping[UUID, Plan]
) -> dict[UUID, dict[Operation, Level]]:
    """From home, with no `classroom`, it is each child's present classes."""
    found: dict[UUID, dict[Operation, Level]] = {child_id: {} for child_id in plans}
    for room, pupils in ({classroom: plans} if classroom else _by_class(plans)).items():
        for source in _sources:
            for child_id, level in source(room, pupils):
                own = found[child_id]
                own[level.operation] = own.get(level.operation, level).joined(level)
    return found


def _by_class(plans: Mapping[UUID, Plan]) -> Mapping[Classroom, Mapping[UUID, Plan]]:
    enrolments = Enrolment.objects.filter(child__in=list(plans), classroom__archived_at=None)
    found: dict[Classroom, dict[UUID, Plan]] = {}
    for each in enrolments.select_related("classroom"):
        found.setdefault(each.classroom, {})[each.child_id] = plans[each.child_id]
    return found
