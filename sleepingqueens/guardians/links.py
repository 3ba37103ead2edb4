"""Using a code: the pupil joins the guardian's family, and stays one child."""

from collections import defaultdict
from uuid import UUID

from django.contrib.auth.hashers import make_password
from django.db.models import QuerySet
from django.utils import timezone

from sleepingqueens.accounts import consent, erasure, errands
from sleepingqueens.accounts.access import children_at_home, family_of
from sleepingqueens.accounts.membership import new_adult
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family
from sleepingqueens.accounts.school_years import likely_system
from sleepingqueens.classes import cards, merging
from sleepingqueens.guardians import codes
from sleepingqueens.guardians.models import GuardianCode


class CodeSpent(Exception):
    """The code was used, cancelled or expired while its form was open."""


def home_records(adult: Adult) -> QuerySet[Child]:
    """Who the pupil might already be. Never a child whom a class or another family also has."""
    others = Family.objects.exclude(adults=adult)
    return children_at_home(adult).filter(enrolments=None).exclude(families__in=others)


@errands.first_step()
def redeem(code: GuardianCode, adult: Adult, same_as: Child | None = None) -> None:
    """`same_as` is the family's own record of the child, which is merged into the pupil's."""
    # The row's own conditions are checked again under its lock, so only one use wins.
    still_good = codes.unused().filter(pk=code.pk).exists()
    mine = GuardianCode.objects.filter(pk=code.pk, used_at=None)
    if not (still_good and mine.update(used_at=timezone.now(), used_by=adult)):
        raise CodeSpent
    child = code.enrolment.child
    if same_as:
        merging.merge(child, same_as)
    family = child.families.filter(adults=adult).first()
    if family is None:
        family = family_of(adult)
        family.children.add(child)
        GuardianCode.objects.filter(pk=code.pk).update(family=family)
    consent.given(adult, [child], family, "linked")


def sign_up(code: GuardianCode, email: str, password: str, time_zone: str) -> Adult:
    """The code is invitation enough where sign-up is closed."""
    # Hashed first, so that the database's write lock does not wait for it.
    hashed = make_password(password)
    with errands.first_step():
        adult = new_adult(email, hashed)
        adult.families.create(time_zone=time_zone, year_system=likely_system(time_zone))
        redeem(code, adult)
    return adult


def homes_in(classroom: Classroom) -> dict[UUID, list[Family]]:
    """Every family that sees each pupil, however it came to. A used code can be long gone."""
    links = Family.children.through.objects.filter(child__classrooms=classroom)
    homes = defaultdict(list)
    for link in links.select_related("family").prefetch_related("family__adults").order_by("pk"):
        homes[link.child_id].append(link.family)
    return homes


@errands.first_step()
def unlink(child: Child, family: Family) -> None:
    """For a slip that went to the wrong home, perhaps with the child's card."""
    GuardianCode.objects.filter(enrolment__child=child, family=family).delete()
    if not erasure.remove_child(child, family):
        cards.revoke(child)
