"""Making, finding and using up single-use links."""

import hashlib
import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from sleepingqueens.accounts.models import Adult, Classroom, Family, Invitation, Site
from sleepingqueens.database import writing

Purpose = Invitation.Purpose
LIFETIMES = {
    Purpose.SET_UP: timedelta(days=7),
    Purpose.JOIN: timedelta(days=7),
    Purpose.RESET: timedelta(days=1),
    Purpose.TABLET: timedelta(minutes=10),
    # A school's list is often imported in the holidays.
    Purpose.STAFF: timedelta(days=30),
}


@writing()
def issue(
    purpose: Invitation.Purpose,
    *,
    created_by: Adult | None = None,
    family: Family | None = None,
    classroom: Classroom | None = None,
    adult: Adult | None = None,
    note: str = "",
    secret: str = "",
    email: str = "",
) -> str:
    """Returns the link's path. The secret is its fragment, which no server or proxy logs."""
    now = timezone.now()
    Invitation.objects.filter(expires_at__lte=now).delete()
    secret = secret or secrets.token_hex(16)
    Invitation.objects.create(
        purpose=purpose,
        secret_hash=_hash(secret),
        created_by=created_by,
        family=family,
        classroom=classroom,
        adult=adult,
        note=note,
        email=email,
        expires_at=now + LIFETIMES[purpose],
    )
    return path_of(secret)


@writing()
def issue_for_keeping(purpose: Invitation.Purpose, **details: object) -> Invitation:
    """One whose link can be shown again, by `kept_path`."""
    link = Invitation.objects.create(purpose=purpose, secret_hash=secrets.token_hex(32), **details)
    link.secret_hash = _hash(_derived_secret(link, Site.load()))
    link.save(update_fields=["secret_hash"])
    return link


def kept_path(link: Invitation, site: Site) -> str:
    return path_of(_derived_secret(link, site))


def _derived_secret(link: Invitation, site: Site) -> str:
    return site.digest("kept link", link.pk, link.expires_at.timestamp())[:16].hex()


def path_of(secret: str) -> str:
    return f"{reverse('open_link')}#{secret}"


@writing()
def issue_reset(adult: Adult, created_by: Adult | None = None) -> str:
    adult.reset_links.all().delete()
    return issue(Purpose.RESET, adult=adult, created_by=created_by)


@writing()
def issue_tablet(adult: Adult) -> str:
    adult.invitations.filter(purpose=Purpose.TABLET).delete()
    return issue(Purpose.TABLET, created_by=adult)


def usable() -> QuerySet[Invitation]:
    found = Invitation.objects.filter(expires_at__gt=timezone.now())
    return found.exclude(purpose=Purpose.SET_UP) if has_admin() else found


def find(link: str) -> Invitation | None:
    """Takes the secret alone or the whole link."""
    return usable().filter(secret_hash=_hash(link.rpartition("#")[2].strip())).first()


@writing()
def use_up(invitation: Invitation) -> bool:
    """False if somebody else got there first. Call it in the transaction that does the work."""
    deleted, _kinds = usable().filter(pk=invitation.pk).delete()
    if deleted and invitation.purpose == Purpose.SET_UP:
        Invitation.objects.filter(purpose=Purpose.SET_UP).delete()
    return bool(deleted)


def has_admin() -> bool:
    return Adult.objects.filter(is_admin=True, is_active=True).exists()


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
