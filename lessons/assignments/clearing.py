"""Assignments go with the record that they were measured by."""

from datetime import datetime

from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

from .models import Assignment, Task


@writing()
def expire(cutoff: datetime) -> None:
    Assignment.objects.filter(set_at__lt=cutoff).delete()


def forget(child: Child) -> None:
    """Deletes those that were for this child alone."""
    others = Task.objects.filter(assignment__tasks__child=child).exclude(child=child)
    Assignment.objects.filter(tasks__child=child).exclude(
        pk__in=others.values("assignment")
    ).delete()
