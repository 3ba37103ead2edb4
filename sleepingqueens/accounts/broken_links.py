"""One signal for every way in which an adult or a child stops belonging to a family or class."""

from typing import Any

from django.db.models.signals import m2m_changed, post_delete, post_save, pre_delete
from django.dispatch import Signal

from sleepingqueens.accounts.models import Adult, Classroom, Enrolment, Family

# Sent in the transaction that does it, with `circle`, `child_ids` and `adult`. With an adult, it is
# they who lose these children. With None, it is the whole family or class.
link_broken = Signal()


def connect() -> None:
    for link in (Family.adults, Family.children, Classroom.teachers):
        m2m_changed.connect(_unlinked, link.through)
    post_delete.connect(_unenrolled, Enrolment)
    post_save.connect(_class_saved, Classroom)
    pre_delete.connect(_adult_deleted, Adult)


def _all_lost(circle: Family | Classroom, adult: Adult | None = None) -> None:
    child_ids = list(circle.children.values_list("pk", flat=True))
    link_broken.send(None, circle=circle, child_ids=child_ids, adult=adult)


def _unlinked(instance: Any, action: str, model: Any, pk_set: set[Any], **_: Any) -> None:
    if action != "post_remove":
        return
    for other in model.objects.filter(pk__in=pk_set):
        is_circle = isinstance(instance, Family | Classroom)
        circle, person = (instance, other) if is_circle else (other, instance)
        if isinstance(person, Adult):
            _all_lost(circle, person)
        else:
            link_broken.send(None, circle=circle, child_ids=[person.pk], adult=None)


def _unenrolled(instance: Enrolment, **_: Any) -> None:
    circle = Classroom(pk=instance.classroom_id)
    link_broken.send(None, circle=circle, child_ids=[instance.child_id], adult=None)


def _class_saved(instance: Classroom, **_: Any) -> None:
    if instance.archived_at:
        _all_lost(instance)


def _adult_deleted(instance: Adult, **_: Any) -> None:
    circles: list[Family | Classroom] = [*instance.families.all(), *instance.classrooms.all()]
    for circle in circles:
        _all_lost(circle, instance)
