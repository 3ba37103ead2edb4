"""Making an adult's account, and joining a family or a class."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError
from django.utils.translation import get_language

from sleepingqueens.accounts import consent, invitations, staff
from sleepingqueens.accounts.models import Adult, Invitation
from sleepingqueens.accounts.school_years import likely_system
from sleepingqueens.database import writing


class LinkSpent(Exception):
    """The link was used, cancelled or expired while its form was open."""


def create_adult(
    email: str, password: str | None, time_zone: str, link: Invitation | None
) -> Adult:
    # Hashed first, so that the database's write lock does not wait for it.
    hashed = make_password(password)
    with writing(alone=True):
        if link and not link.school_id and not invitations.use_up(link):
            raise LinkSpent
        is_admin = link is not None and link.purpose == Invitation.Purpose.SET_UP
        adult = new_adult(email, hashed, is_admin=is_admin)
        if link and link.school_id and not staff.accept(link, adult):
            raise LinkSpent
        if link and link.family:
            link.family.adults.add(adult)
            consent.given(adult, link.family.children.all(), link.family, "linked")
        else:
            adult.families.create(
                time_zone=time_zone, language=adult.language, year_system=likely_system(time_zone)
            )
        if link and link.classroom:
            staff.teach(link.classroom, adult)
    return adult


def new_adult(email: str, hashed_password: str, *, is_admin: bool = False) -> Adult:
    """An email has no browser to follow, so one who signs up in Spanish is marked as reading it."""
    language = "" if get_language() == settings.LANGUAGE_CODE else get_language()
    return Adult.objects.create(
        email=email, password=hashed_password, is_admin=is_admin, language=language
    )


def change_email(adult: Adult, email: str) -> bool:
    """False if another account has it."""
    try:
        with writing():
            Adult.objects.filter(pk=adult.pk).update(email=email)
    except IntegrityError:
        return False
    return True


@writing()
def join_class(adult: Adult, link: Invitation) -> None:
    if link.classroom is None or not invitations.use_up(link):
        raise LinkSpent
    staff.teach(link.classroom, adult)


@writing()
def join_family(adult: Adult, link: Invitation) -> None:
    if link.family is None or not invitations.use_up(link):
        raise LinkSpent
    link.family.adults.add(adult)
    consent.given(adult, link.family.children.all(), link.family, "linked")
