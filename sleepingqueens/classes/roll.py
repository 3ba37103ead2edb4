"""Changes to who is in a class."""

from collections.abc import Iterable

from django.dispatch import Signal
from django.utils import timezone

from sleepingqueens.accounts import erasure
from sleepingqueens.accounts.choices import SCHOOL_YEARS
from sleepingqueens.accounts.models import Child, Classroom, Enrolment
from sleepingqueens.database import writing

from .door import close_door, sign_out_devices

NAME_LENGTH = 40
# Sent with `classroom`, in the transaction that adds children to it or to one of its groups.
pupils_joined = Signal()


@writing()
def remove(child: Child, classroom: Classroom) -> bool:
    """True if the class was the child's last link, so that they are erased."""
    sign_out_devices(classroom, child)
    for group in classroom.groups.filter(children=child):
        group.children.remove(child)
    return erasure.remove_child(child, classroom)


@writing()
def move(children: Iterable[Child], old: Classroom, new: Classroom, *, older: bool = False) -> None:
    """An archived class keeps its roll, as the record of that year."""
    for enrolment in old.enrolments.filter(child__in=children).select_related("child"):
        child = enrolment.child
        if not new.children.contains(child):
            child.display_name = _free_name(child.display_name, new)
            child.school_year = min(child.school_year + older, SCHOOL_YEARS[-1])
            child.save(update_fields=["display_name", "school_year"])
            Enrolment.objects.create(
                classroom=new,
                child=child,
                source_id=enrolment.source_id,
                name_hash=enrolment.name_hash,
            )
        if old.archived_at is None:
            remove(child, old)
    pupils_joined.send(Classroom, classroom=new)


@writing()
def set_archived(classroom: Classroom, archived: bool) -> None:
    classroom.archived_at = timezone.now() if archived else None
    classroom.save(update_fields=["archived_at"])
    if archived:
        close_door(classroom)
        sign_out_devices(classroom)


@writing()
def delete(classroom: Classroom) -> None:
    for child in classroom.children.all():
        remove(child, classroom)
    classroom.delete()


def _free_name(name: str, classroom: Classroom) -> str:
    taken = {each.casefold() for each in classroom.children.values_list("display_name", flat=True)}
    free, number = name, 1
    while free.casefold() in taken:
        number += 1
        free = f"{name[: NAME_LENGTH - 5]} {number}"
    return free
