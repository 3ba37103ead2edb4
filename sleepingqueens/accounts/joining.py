"""Making an adult's account, and joining a family or a class."""

from django.contrib.auth.hashers import make_password

from sleepingqueens.database import writing

from . import consent, invitations
from .models import Adult, Invitation


class LinkSpent(Exception):
    """The link was used, cancelled or expired while its form was open."""


def create_adult(email: str, password: str, time_zone: str, link: Invitation | None) -> Adult:
    # Hashed first, so that the database's write lock does not wait for it.
    hashed = make_password(password)
    with writing():
        if link and not invitations.use_up(link):
            raise LinkSpent
        is_admin = link is not None and link.purpose == Invitation.Purpose.SET_UP
        adult = Adult.objects.create(email=email, password=hashed, is_admin=is_admin)
        if link and link.family:
            link.family.adults.add(adult)
            consent.given(adult, link.family.children.all(), link.family, "linked")
        else:
            adult.families.create(time_zone=time_zone)
        if link and link.classroom:
            link.classroom.teachers.add(adult)
    return adult


@writing()
def join_class(adult: Adult, link: Invitation) -> None:
    if link.classroom is None or not invitations.use_up(link):
        raise LinkSpent
    link.classroom.teachers.add(adult)


@writing()
def join_family(adult: Adult, link: Invitation) -> None:
    if link.family is None or not invitations.use_up(link):
        raise LinkSpent
    link.family.adults.add(adult)
    consent.given(adult, link.family.children.all(), link.family, "linked")
