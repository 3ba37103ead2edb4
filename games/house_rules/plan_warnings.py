"""Telling an adult when rules would take a child outside their plan."""

import hashlib
from collections.abc import Iterable

from django.http import QueryDict
from django.utils.translation import gettext

from games.house_rules.houses import Circle
from games.queens.rules import Rules
from lessons.practice.plans import plans_for
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.languages import signs


def plan_warnings(
    rules: Rules, children: Iterable[Child], classroom: Classroom | None = None
) -> list[str]:
    if rules.own_operations:
        return []
    children = list(children)
    plans = plans_for(children, classroom)
    warnings = []
    for operation in rules.operations:
        names = [str(child) for child in children if operation not in plans[child.pk].operations]
        if names:
            message = gettext("%(sign)s is outside the plan of %(names)s.")
            warnings.append(
                message % {"sign": signs.shown(operation.sign), "names": ", ".join(names)}
            )
    return warnings


def circle_warnings(rules: Rules, circle: Circle) -> list[str]:
    classroom = circle if isinstance(circle, Classroom) else None
    return plan_warnings(rules, circle.children.order_by("display_name"), classroom)


def acknowledgement(warnings: list[str]) -> str:
    """Sent back with the form, to show that these very warnings have been seen."""
    return hashlib.sha256("".join(warnings).encode()).hexdigest() if warnings else ""


def unseen(warnings: list[str], sent: QueryDict) -> bool:
    return bool(warnings) and sent.get("seen") != acknowledgement(warnings)
