"""Deleting an adult's account, with whatever is theirs alone."""

from collections.abc import Callable
from dataclasses import dataclass

from django.db.models import QuerySet

from sleepingqueens.accounts import erasure, errands, staff
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family
from sleepingqueens.accounts.sessions import end_other_sessions
from sleepingqueens.classes import roll

Eraser = Callable[[Adult], object]
_erasers: list[Eraser] = []


class NeedsSuccessor(Exception):
    """The site's other adults would be left with no admin."""


def register(eraser: Eraser) -> Eraser:
    """`eraser(adult)` will run in the deleting transaction, before the adult's row goes."""
    if eraser not in _erasers:
        _erasers.append(eraser)
    return eraser


@dataclass(frozen=True)
class Losses:
    families: list[Family]
    classrooms: list[Classroom]
    # Those with no link but to these families and classes.
    children: list[Child]


def losses_of(adult: Adult) -> Losses:
    others = Adult.objects.exclude(pk=adult.pk)
    families = list(adult.families.exclude(pk__in=Family.objects.filter(adults__in=others)))
    shared = Classroom.objects.filter(teachers__in=others)
    classrooms = list(adult.classrooms.exclude(pk__in=shared).order_by("name"))
    circles: list[Family | Classroom] = [*families, *classrooms]
    links = [child for circle in circles for child in circle.children.order_by("display_name")]
    children = [c for c in dict.fromkeys(links) if erasure.link_count(c) == links.count(c)]
    return Losses(families, classrooms, children)


def successors_of(adult: Adult) -> QuerySet[Adult]:
    """Who could take over from the last admin. Empty when nobody has to."""
    others = Adult.objects.filter(is_active=True).exclude(pk=adult.pk).order_by("email")
    return others if adult.is_admin and not others.filter(is_admin=True) else others.none()


@errands.first_step()
def delete_account(adult: Adult, successor: Adult | None = None) -> None:
    adult.refresh_from_db()
    successors = successors_of(adult)
    if successors and not (successor and successors.filter(pk=successor.pk).update(is_admin=True)):
        raise NeedsSuccessor
    losses = losses_of(adult)
    for classroom in losses.classrooms:
        roll.delete(classroom)
    for family in losses.families:
        for child in family.children.all():
            erasure.remove_child(child, family)
        family.delete()
    staff.close_schools_of(adult)
    for eraser in _erasers:
        eraser(adult)
    end_other_sessions(adult, kept_key=None)
    adult.delete()
