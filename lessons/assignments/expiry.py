"""Assignments go with the record that they were measured by."""

from datetime import datetime

from lessons.assignments.models import Assignment, Task
from sleepingqueens.accounts.models import Child
from sleepingqueens.db import batches


def expire(cutoff: datetime) -> None:
    batches.delete(Assignment.objects.filter(set_at__lt=cutoff), fewest=1)


def forget(child: Child) -> None:
    """Deletes those that were for this child alone."""
    others = Task.objects.filter(assignment__tasks__child=child).exclude(child=child)
    Assignment.objects.filter(tasks__child=child).exclude(
        pk__in=others.values("assignment")
    ).delete()
