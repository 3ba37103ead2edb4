"""Saying that an adult agreed to a child's record being kept. An upper app stores it."""

from collections.abc import Iterable
from typing import Any

from django.dispatch import Signal

from sleepingqueens.accounts.models import Adult, Child, Classroom, Family

consent_given = Signal()
# Sent with `child` and `family`. Whoever stores consent answers with an adult, or None.
first_giver_asked = Signal()


def given(
    adult: Adult | None, children: Iterable[Child], circle: Family | Classroom, how: str
) -> None:
    """Call in the transaction that links them. `how` is added, imported, moved or linked.

    With no adult, it was the site's host at the command line, and `how` is command.
    """
    consent_given.send(Child, adult=adult, children=list(children), circle=circle, how=how)


def first_given_by(child: Child, family: Family) -> Adult | None:
    """The adult who brought the child into the family, by adding or linking them."""
    answers: list[tuple[Any, Any]] = first_giver_asked.send(Child, child=child, family=family)
    return next((adult for _receiver, adult in answers if isinstance(adult, Adult)), None)
