"""An adult's place in a family: what they call it, and leaving or being removed from it."""

from collections.abc import Mapping
from enum import StrEnum
from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

from sleepingqueens.accounts import consent
from sleepingqueens.accounts.models import Adult, Child, Family
from sleepingqueens.accounts.sessions import close_streams_of
from sleepingqueens.database import writing

Membership = Family.adults.through


class Custody(StrEnum):
    """Where a child belongs once the adult who brought them has gone."""

    BOTH = "both"
    GOES = "goes"
    STAYS = "stays"


class CannotPart(Exception):
    """The adult is not in the family, or is the last one in it."""


def host_of(family: Family) -> Adult:
    """The adult who has been in it longest."""
    return Membership.objects.filter(family=family).select_related("adult").earliest("pk").adult


def family_name(family: Family, viewer: Adult) -> str:
    host = host_of(family)
    if host == viewer:
        return gettext("Our family")
    return gettext("%(name)s’s family") % {"name": host}


def may_remove(adult: Adult, family: Family) -> QuerySet[Adult]:
    """Themselves, unless they are the last, and whoever joined after them.

    Somebody invited by mistake cannot turn out their host.
    """
    members = Membership.objects.filter(family=family)
    if members.count() < 2:
        return Adult.objects.none()
    later = members.filter(pk__gte=members.get(adult=adult).pk)
    return Adult.objects.filter(pk__in=later.values("adult"))


def children_brought_by(adult: Adult, family: Family) -> list[Child]:
    """Those they added or linked, and have in no other family."""
    elsewhere = Child.objects.filter(families__in=adult.families.exclude(pk=family.pk))
    children = family.children.exclude(pk__in=elsewhere).order_by("created_at")
    return [child for child in children if consent.first_given_by(child, family) == adult]


@writing(alone=True)
def part(adult: Adult, family: Family, custody: Mapping[Child, Custody]) -> list[Child]:
    """Ends the adult's place, and all that they granted through it. Returns whom they keep."""
    if not family.adults.contains(adult) or family.adults.count() < 2:
        raise CannotPart
    brought = children_brought_by(adult, family)
    kept = [child for child in brought if custody.get(child) != Custody.STAYS]
    if kept:
        home = _own_family(adult, family)
        home.children.add(*kept)
        consent.given(adult, kept, home, "linked")
        family.children.remove(*(child for child in kept if custody.get(child) == Custody.GOES))
    family.adults.remove(adult)
    family.invitations.filter(created_by=adult).delete()
    transaction.on_commit(partial(close_streams_of, adult))
    return kept


def _own_family(adult: Adult, left: Family) -> Family:
    """Never one in which they are a guest, whose host would gain a child unasked."""
    for family in adult.families.exclude(pk=left.pk).order_by("pk"):
        if host_of(family) == adult:
            return family
    return adult.families.create(
        time_zone=left.time_zone,
        language=left.language,
        signs=left.signs,
        year_system=left.year_system,
    )
