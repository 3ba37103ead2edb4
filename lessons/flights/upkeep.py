"""Clearing what flights no longer need."""

from datetime import timedelta

from django.utils import timezone

from lessons.flights.models import Flight
from lessons.models import Activity
from sleepingqueens.accounts import errands
from sleepingqueens.accounts.models import Child, Errand
from sleepingqueens.db import batches

# A class tablet may lie in a cupboard over half-term with answers still on it.
ANSWERS_AWAITED = timedelta(days=14)
GUESTS_KEPT = timedelta(days=1)


def clear_old_courses() -> None:
    now = timezone.now()
    batches.delete(Flight.objects.filter(child=None, started_at__lt=now - GUESTS_KEPT))
    old = Flight.objects.filter(started_at__lt=now - ANSWERS_AWAITED).exclude(packed_course=b"")
    batches.in_batches(old, lambda some: some.update(packed_course=b""))


def forget_child(child: Child) -> None:
    """No key leads from an activity to its child, and it can go only after its answers."""
    if ids := list(child.flights.values_list("activity", flat=True)):
        errands.add("forget flights", child.pk, activities=ids)


@errands.handler("forget flights")
def _forget_flights(errand: Errand) -> None:
    unused = Activity.objects.filter(attempts=None)
    batches.each_batch(errand.details["activities"], lambda ids: unused.filter(pk__in=ids).delete())
