"""Keeping the record of consent, and showing it to a child's adults."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from lessons.privacy.models import Consent, How
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family


def store(
    adult: Adult | None, children: list[Child], circle: Family | Classroom, how: str, **signal: Any
) -> None:
    at_school = isinstance(circle, Classroom)
    where = {"classroom" if at_school else "family": circle}
    Consent.objects.bulk_create(
        Consent(child=child, adult=adult, at_school=at_school, how=How(how), **where)
        for child in children
    )


def first_giver(child: Child, family: Family, **signal: Any) -> Adult | None:
    first = child.consents.filter(family=family).order_by("at", "pk").first()
    return first.adult if first else None


def seen_by(viewer: Adult, child: Child) -> Iterator[tuple[Consent, str]]:
    """Each consent with who gave it. One household does not learn the names of another."""
    teaches = child.classrooms.filter(teachers=viewer).exists()
    homes = set(viewer.families.values_list("pk", flat=True))
    for consent in child.consents.select_related("adult", "classroom").order_by("at", "pk"):
        if consent.how == How.COMMAND:
            who = _("The site’s host")
        elif consent.adult is None:
            who = _("An adult whose account has been deleted")
        elif teaches or consent.at_school or consent.family_id in homes:
            who = str(consent.adult)
        else:
            who = _("An adult in another family")
        yield consent, who
