"""Saying that an adult agreed to a child's record being kept. An upper app stores it."""

from collections.abc import Iterable

from django.dispatch import Signal

from .models import Adult, Child, Classroom, Family

consent_given = Signal()


def given(
    adult: Adult | None, children: Iterable[Child], circle: Family | Classroom, how: str
) -> None:
    """Call in the transaction that links them. `how` is added, imported, moved or linked.

    With no adult, it was the site's host at the command line, and `how` is command.
    """
    consent_given.send(Child, adult=adult, children=list(children), circle=circle, how=how)
