"""A person's language is their own, else their family's or class's, else their browser's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from django.db import DatabaseError
from django.db.models import Q
from django.utils.functional import SimpleLazyObject

from sleepingqueens.accounts.models import Adult, Child, Classroom
from sleepingqueens.languages.readers import Reader


def reader_of(adult: Adult | None, playing: Sequence[Child], browser_language: str) -> Reader:
    """Children who share a screen but not a language get the browser's, away from a table."""
    wanted = {adult.language} if adult else {child.speaks for child in playing}
    language = wanted.pop() if len(wanted) == 1 else ""
    setting = playing[0].default_signs if playing else ""
    if adult:
        setting = _when_needed(partial(_adults_signs, adult))
    return Reader(language or browser_language, browser_language, setting)


def signs_of_class(**lookup: object) -> str:
    return _when_needed(
        lambda: Classroom.objects.filter(**lookup).values_list("signs", flat=True).first() or ""
    )


def _when_needed(query: Callable[[], str]) -> str:
    """Most requests show no maths, or choose other signs before they do."""

    def setting() -> str:
        try:
            return query()
        except DatabaseError:
            # The page that tells of the trouble asks too.
            return ""

    return cast(str, SimpleLazyObject(setting))


def _adults_signs(adult: Adult) -> str:
    """For pages that are no class's and no one child's."""
    homes = adult.families.through.objects.filter(adult=adult).exclude(family__signs="")
    # Their own family is the first they joined, and one with no children comes last.
    homes = homes.alias(childless=Q(family__children__isnull=True)).order_by("childless", "pk")
    classes = adult.classrooms.filter(archived_at=None).order_by("-pk")
    return (
        homes.values_list("family__signs", flat=True).first()
        or classes.values_list("signs", flat=True).first()
        or ""
    )
