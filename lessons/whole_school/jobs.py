"""A change to a whole school. One transaction decides it, and an errand carries it out in steps.

So it holds up no game, and a crash leaves nothing half done for longer than the next start.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from django.db.models import F

from sleepingqueens.accounts import errands
from sleepingqueens.accounts.models import Errand, School
from sleepingqueens.db import batches


class Outdated(Exception):
    """Another import or new year came between a form and its sending."""


def settled(school: School) -> School:
    """The school once any such change that is under way has ended."""
    errands.finish_where(details__school=school.pk)
    school.refresh_from_db()
    return school


@contextmanager
def deciding(school: School, edition: int) -> Iterator[None]:
    with errands.first_step():
        if not School.objects.filter(pk=school.pk, edition=edition).update(edition=edition + 1):
            raise Outdated
        yield


def add(kind: str, school: School, steps: list[Any]) -> None:
    errands.add(kind, awaited=True, school=school.pk, steps=msgspec.to_builtins(steps))


def handler(kind: str, shape: Any, do: Callable[[School, Any], None]) -> None:
    """`do(school, step)` runs once for each step, in a transaction of its own."""

    @errands.handler(kind)
    def carry_out(errand: Errand) -> None:
        schools = School.objects.filter(pk=errand.details["school"])
        # The lead is waiting. A server lets its own moves in first, as a command cannot.
        resting = 0.25 if errands.in_a_server() else 1.0
        for number, step in enumerate(msgspec.convert(errand.details["steps"], list[shape])):
            with batches.batch(resting):
                is_next = Errand.objects.filter(pk=errand.pk, steps_done=number)
                if is_next.update(steps_done=number + 1) and (school := schools.first()):
                    do(school, step)
        with batches.batch():
            schools.update(edition=F("edition") + 1)
