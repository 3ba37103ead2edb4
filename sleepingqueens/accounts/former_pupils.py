"""An archived class keeps its year. Its teachers do not see what the children do afterwards."""

from collections.abc import Callable
from datetime import datetime

from sleepingqueens.accounts.models import Adult, Child

Check = Callable[[Child, datetime], bool]
_checks: list[Check] = []


class MovedOn(Exception):
    """A page about a child as they are today was asked for by a former teacher."""

    def __init__(self, child: Child) -> None:
        self.child = child


def register(check: Check) -> None:
    """`check(child, moment)` says whether an upper app has recorded anything of theirs since."""
    _checks.append(check)


def records_end(adult: Adult, child: Child) -> datetime | None:
    """When the last class through which the adult knows the child was archived, if all are."""
    ends = list(child.classrooms.filter(teachers=adult).values_list("archived_at", flat=True))
    if not ends or None in ends or child.families.filter(adults=adult).exists():
        return None
    return max(filter(None, ends))


def has_moved_on(adult: Adult, child: Child) -> bool:
    """Whether the child is in other hands, or has been since the adult's class was archived."""
    end = records_end(adult, child)
    return end is not None and (
        child.families.exists()
        or child.classrooms.filter(archived_at=None).exists()
        or any(check(child, end) for check in _checks)
    )


def refuse_if_moved_on(adult: Adult, child: Child) -> Child:
    if has_moved_on(adult, child):
        raise MovedOn(child)
    return child
