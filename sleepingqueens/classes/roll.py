"""Changes to who is in a class."""

from collections.abc import Iterable
from datetime import datetime
from itertools import count

from django.db.models import Model
from django.dispatch import Signal
from django.utils import timezone

from sleepingqueens.accounts import erasure, errands
from sleepingqueens.accounts.dependants import cut_loose, pointing_at
from sleepingqueens.accounts.models import Child, Classroom, Enrolment, Errand
from sleepingqueens.accounts.models.circles import unused_class_code
from sleepingqueens.accounts.school_years import SCHOOL_YEARS
from sleepingqueens.classes.door import close_door, send_away, sign_out_devices
from sleepingqueens.classes.models import FormerPlace
from sleepingqueens.database import writing
from sleepingqueens.db import batches

NAME_LENGTH = 40
# Sent with `classroom`, in the transaction that adds children to it or changes one of its groups.
pupils_joined = Signal()
# Sent with `classroom`, in the transaction that archives or deletes it.
class_closing = Signal()
# Sent with `old` and `new`, when a class starts afresh for another year.
class_renewed = Signal()
# Models with too much under a class for one transaction. Only its teachers may reach them.
bulky: set[type[Model]] = set()


@errands.first_step()
def remove(child: Child, classroom: Classroom) -> bool:
    """True if the class was the child's last link, so that they are erased."""
    send_away(classroom, child)
    for group in classroom.groups.filter(children=child):
        group.children.remove(child)
        FormerPlace.objects.create(group=group, child=child)
    return erasure.remove_child(child, classroom)


@errands.first_step()
def move(
    children: Iterable[Child], old: Classroom, new: Classroom, *, older: bool = False
) -> list[tuple[str, Child]]:
    """Gives the children who had to be renamed, each after their old name.

    An archived class keeps its roll, as the record of that year.
    """
    renamed = []
    moving = list(old.enrolments.filter(child__in=children).select_related("child").order_by("pk"))
    for enrolment in moving:
        child, name = enrolment.child, enrolment.child.display_name
        if not new.children.contains(child):
            child.display_name = _free_name(child, new, [each.child for each in moving])
            if child.display_name != name:
                renamed.append((name, child))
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
        rejoin_groups(child)
    pupils_joined.send(Classroom, classroom=new)
    return renamed


def rejoin_groups(child: Child) -> None:
    places = child.former_places.filter(group__classroom__children=child)
    child.groups.add(*places.values_list("group", flat=True))
    places.delete()


def forget_former_places(cutoff: datetime) -> None:
    batches.delete(FormerPlace.objects.filter(left_at__lt=cutoff))


@writing(alone=True)
def set_archived(classroom: Classroom, archived: bool) -> None:
    """Archiving twice keeps the first date, which is where the class's records end."""
    stored = Classroom.objects.get(pk=classroom.pk)
    if archived:
        class_closing.send(Classroom, classroom=classroom)
        close_door(classroom)
        sign_out_devices(classroom)
    classroom.archived_at = (stored.archived_at or timezone.now()) if archived else None
    classroom.save(update_fields=["archived_at"])


@errands.first_step()
def delete(classroom: Classroom) -> None:
    """Its teachers lose it at once. Its pupils then leave it one by one, and its sessions go."""
    set_archived(classroom, True)
    cut_loose(classroom, besides={Enrolment, *bulky})
    Classroom.objects.filter(pk=classroom.pk).update(name="", code=unused_class_code(), school=None)
    errands.add("empty a class", awaited=True, classroom=classroom.pk)


@errands.handler("empty a class")
def _empty(errand: Errand) -> None:
    for classroom in Classroom.objects.filter(pk=errand.details["classroom"]):
        for child in classroom.children.all():
            with batches.unhurried():
                remove(child, classroom)
        with errands.first_step():
            errands.add("delete a class", classroom=classroom.pk)


@errands.handler("delete a class")
def _sweep(errand: Errand) -> None:
    for classroom in Classroom.objects.filter(pk=errand.details["classroom"]):
        for _relation, rows in pointing_at(classroom):
            if rows.model in bulky:
                batches.delete(rows, fewest=1)
        with errands.first_step():
            # Anybody who was put in it by a request that was already under way.
            for child in classroom.children.all():
                remove(child, classroom)
            classroom.delete()


def _free_name(child: Child, new: Classroom, moving: list[Child]) -> str:
    """A name that has to change must not become that of anybody else who is with the child."""
    taken = {each.casefold() for each in new.children.values_list("display_name", flat=True)}
    name = child.display_name
    if name.casefold() not in taken:
        return name
    classmates = Child.objects.filter(classrooms__children=child)
    taken |= {each.display_name.casefold() for each in (*classmates, *moving)}
    numbered = (f"{name[: NAME_LENGTH - 5]} {number}" for number in count(2))
    return next(each for each in numbered if each.casefold() not in taken)
