"""Deleting what is older than the site keeps. Upper apps register what they must expire."""

from calendar import monthrange
from collections.abc import Callable
from datetime import UTC, datetime

from django.db.models import PROTECT, Exists, ForeignObjectRel, OuterRef
from django.utils import timezone

from lessons import recording
from lessons.models import Activity, Attempt
from lessons.practice.learners import locked_learner, refold
from lessons.practice.models import LevelChange
from lessons.questions.models import CheckUp, Question
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

from .models import DEFAULT_MONTHS, Retention, Strike

Expirer = Callable[[datetime], object]
BATCH = 100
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
    for child_id in list(Child.objects.filter(Exists(old)).values_list("pk", flat=True)):
        # A transaction each, so that games get their turn in between.
        with writing():
            if child := Child.objects.filter(pk=child_id).first():
                _expire_attempts(child, cutoff)
    with writing():
        LevelChange.objects.filter(at__lt=cutoff).delete()
        CheckUp.objects.filter(finished_at__lt=cutoff).delete()
        Question.objects.filter(changed_at__lt=cutoff, finished=True).delete()
        struck = Attempt.objects.filter(child=OuterRef("child"), struck_at=OuterRef("at"))
        Strike.objects.filter(~Exists(struck)).delete()
    for expirer in _expirers:
        expirer(cutoff)
    _delete_unused_activities(cutoff)


def _expire_attempts(child: Child, cutoff: datetime) -> None:
    """Not `recording.rebuild`, which may take a level back: the child did this work."""
    learner = locked_learner(child)
    child.attempts.filter(at__lt=cutoff).delete()
    refold(learner)
    learner.store()
    recording.record_rebuilt.send(Child, child=child)


def _delete_unused_activities(cutoff: datetime) -> None:
    # A game that is still being played protects its activity, as attempts do.
    unused = {each.name: None for each in Activity._meta.related_objects if _protects(each)}
    old = Activity.objects.filter(started_at__lt=cutoff, **unused)
    while ids := list(old.values_list("pk", flat=True)[:BATCH]):
        with writing():
            old.filter(pk__in=ids).delete()


def _protects(relation: ForeignObjectRel) -> bool:
    return relation.on_delete is PROTECT
