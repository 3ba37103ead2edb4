"""Who works in a school, and so who may see its classes.

A lead is put among the teachers of each of the school's classes. So every rule about a class's
teachers holds for a lead too, and the class's pages list them.
"""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from sleepingqueens.accounts import invitations
from sleepingqueens.accounts.models import Adult, Classroom, Invitation, Oversight, Post, School
from sleepingqueens.database import writing


class LastLead(Exception):
    """The school would be left with nobody to lead it."""


def schools_led_by(adult: Adult) -> QuerySet[School]:
    return School.objects.filter(posts__adult=adult, posts__is_lead=True).order_by("name", "pk")


def taught_by(adult: Adult) -> QuerySet[Classroom]:
    """Without those that the adult sees only as a lead."""
    return adult.classrooms.exclude(oversights__adult=adult)


def own_teachers(classroom: Classroom) -> QuerySet[Adult]:
    return classroom.teachers.exclude(oversights__classroom=classroom)


@writing(alone=True)
def found(lead: Adult, classrooms: Iterable[Classroom] = (), **details: Any) -> School:
    school = School.objects.create(**details)
    school.posts.create(adult=lead, is_lead=True, listed_as=lead.email.lower())
    for classroom in classrooms:
        bring_in(classroom, school)
    return school


@writing(alone=True)
def bring_in(classroom: Classroom, school: School) -> None:
    """Its teachers join the staff. A class that is in a school already stays in that one."""
    if Classroom.objects.filter(pk=classroom.pk, school=None).update(school=school):
        classroom.school = school
        for teacher in classroom.teachers.all():
            school.posts.get_or_create(adult=teacher)
        for lead in school.leads:
            _oversee(classroom, lead)


@writing(alone=True)
def let_go(classroom: Classroom) -> None:
    """The class stays with its own teachers, of whom it must have one."""
    for oversight in classroom.oversights.select_related("adult"):
        stop_teaching(classroom, oversight.adult)
    classroom.promised_to.clear()
    Classroom.objects.filter(pk=classroom.pk).update(school=None, source_id="")


@writing()
def teach(classroom: Classroom, adult: Adult) -> None:
    classroom.teachers.add(adult)
    classroom.oversights.filter(adult=adult).delete()
    if classroom.school_id:
        Post.objects.get_or_create(school_id=classroom.school_id, adult=adult)


@writing()
def stop_teaching(classroom: Classroom, adult: Adult) -> None:
    classroom.teachers.remove(adult)
    classroom.oversights.filter(adult=adult).delete()
    classroom.invitations.filter(created_by=adult).delete()


@writing(alone=True)
def appoint(school: School, adult: Adult, *, as_lead: bool, classes: Iterable[Classroom]) -> None:
    """Says all that the adult now is in the school. Archived classes keep their teachers."""
    if not as_lead and not school.leads.exclude(pk=adult.pk).exists():
        raise LastLead
    school.posts.update_or_create(adult=adult, defaults={"is_lead": as_lead})
    own = {*classes, *taught_by(adult).filter(school=school, archived_at__isnull=False)}
    for classroom in school.classrooms.all():
        if classroom in own:
            teach(classroom, adult)
        elif as_lead:
            classroom.teachers.add(adult)
            classroom.oversights.get_or_create(adult=adult)
        elif classroom.teachers.contains(adult):
            stop_teaching(classroom, adult)
    if not as_lead:
        school.invitations.filter(created_by=adult).delete()


@writing(alone=True)
def dismiss(school: School, adult: Adult) -> None:
    appoint(school, adult, as_lead=False, classes=())
    for classroom in adult.classrooms.filter(school=school):
        stop_teaching(classroom, adult)
    school.posts.filter(adult=adult).delete()


@writing()
def invite(
    school: School,
    email: str,
    by: Adult | None,
    *,
    as_lead: bool = False,
    classes: Iterable[Classroom] = (),
) -> Invitation:
    """An address has one invitation from a school, which grows with each class."""
    purpose = invitations.Purpose.STAFF
    link = invitations.usable().filter(school=school, email=email).first()
    link = link or invitations.issue_for_keeping(
        purpose,
        school=school,
        email=email,
        created_by=by,
        expires_at=timezone.now() + invitations.LIFETIMES[purpose],
    )
    if as_lead:
        Invitation.objects.filter(pk=link.pk).update(as_lead=True)
    link.to_teach.add(*classes)
    return link


@writing(alone=True)
def accept(link: Invitation, adult: Adult, bringing: Iterable[Classroom] = ()) -> bool:
    """False if the link is spent."""
    link_now = invitations.usable().filter(pk=link.pk).first()
    if link_now is None or (school := link_now.school) is None:
        return False
    promised = list(link_now.to_teach.filter(school=school))
    invitations.use_up(link_now)
    for classroom in bringing:
        bring_in(classroom, school)
    as_lead = link_now.as_lead or school.leads.contains(adult)
    classes = [*promised, *taught_by(adult).filter(school=school)]
    appoint(school, adult, as_lead=as_lead, classes=classes)
    school.posts.filter(adult=adult).update(listed_as=link_now.email)
    return True


def close_schools_of(adult: Adult) -> None:
    """Before an account is deleted. A school ends with its last lead, and its classes go on."""
    for school in schools_led_by(adult):
        if school.leads.count() == 1:
            school.delete()


def _oversee(classroom: Classroom, lead: Adult) -> None:
    if not classroom.teachers.contains(lead):
        classroom.teachers.add(lead)
        Oversight.objects.create(classroom=classroom, adult=lead)
