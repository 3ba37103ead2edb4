"""Deleting what is older than the site keeps. Upper apps register what they must expire."""

from calendar import monthrange
from collections.abc import Callable
from datetime import UTC, datetime

from django.db.models import PROTECT, Exists, ForeignObjectRel, OuterRef, QuerySet
from django.utils import timezone

from lessons.models import Activity, Attempt
from lessons.practice import derived
from lessons.practice.models import LevelChange
from lessons.privacy.models import DEFAULT_MONTHS, Retention, Strike
from lessons.questions.models import CheckUp, Question
from sleepingqueens.accounts import errands
from sleepingqueens.accounts.models import Child, Errand
from sleepingqueens.database import writing
from sleepingqueens.db import batches

Expirer = Callable[[datetime], object]
_expirers: list[Expirer] = []


def register(expirer: Expirer) -> Expirer:
    """`expirer(cutoff)` runs once old attempts have gone, and opens its own transactions."""
    if expirer not in _expirers:
        _expirers.append(expirer)
    return expirer


def months_kept() -> int:
    return Retention.objects.values_list("months", flat=True).first() or DEFAULT_MONTHS


@writing()
def keep_for(months: int) -> None:
    Retention.objects.update_or_create(pk=1, defaults={"months": months})


def cutoff_for(months: int) -> datetime:
    """A midnight, so that a child's mastery is rebuilt at most once a day."""
    today = timezone.now().astimezone(UTC)
    year, month = divmod(today.year * 12 + today.month - 1 - months, 12)
    day = min(today.day, monthrange(year, month + 1)[1])
    return datetime(year, month + 1, day, tzinfo=UTC)


def enforce() -> None:
    cutoff = cutoff_for(months_kept())
    old = Attempt.objects.filter(child=OuterRef("pk"), at__lt=cutoff)
    for child in Child.objects.filter(Exists(old)):
        _expire_attempts(child, cutoff)
    batches.delete(LevelChange.objects.filter(at__lt=cutoff))
    batches.delete(CheckUp.objects.filter(finished_at__lt=cutoff))
    batches.delete(Question.objects.filter(changed_at__lt=cutoff, finished=True))
    struck = Attempt.objects.filter(child=OuterRef("child"), struck_at=OuterRef("at"))
    under_way = Errand.objects.filter(child_id=OuterRef("child"))
    batches.delete(Strike.objects.filter(~Exists(struck), ~Exists(under_way)), fewest=1)
    for expirer in _expirers:
        expirer(cutoff)
    _delete_unused_activities(cutoff)


def _expire_attempts(child: Child, cutoff: datetime) -> None:
    def delete(attempts: QuerySet[Attempt]) -> None:
        attempts.delete()
        derived.outdate(child)

    errands.finish_for(child.pk)
    batches.in_batches(child.attempts.filter(at__lt=cutoff), delete)
    with batches.unhurried():
        derived.refresh(child)


def _delete_unused_activities(cutoff: datetime) -> None:
    # A game that is still being played protects its activity, as attempts do.
    unused = [
        ~Exists(each.field.model._base_manager.filter(**{each.field.name: OuterRef("pk")}))
        for each in Activity._meta.related_objects
        if _protects(each)
    ]
    batches.delete(Activity.objects.filter(*unused, started_at__lt=cutoff))


def _protects(relation: ForeignObjectRel) -> bool:
    return relation.on_delete is PROTECT
