"""The referee's verdicts and hints, and what is recorded of them."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID, uuid5

from django.utils import timezone
from django.utils.translation import gettext as _

from games.queens.nudges import best_among
from games.queens_table.maths_help import hint_at
from games.tables.kinds import Notice
from lessons.maths.equations import Equation, EquationRules, Judgement, Verdict
from lessons.maths.facts import fact_of
from lessons.models import Activity, Source
from lessons.practice.learners import locked_learner
from lessons.recording import record_equation
from lessons.wording import explain
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

ACTIVITY = "referee"
# After a longer silence, it is another game.
LONGEST_GAP = timedelta(hours=1)


@dataclass(frozen=True)
class Turn:
    """As the page counts it. A new one begins with each true equation, or change of player."""

    id: UUID
    misses: int
    hints: int


def verdict_on(equation: Equation, judgement: Judgement) -> Notice:
    if judgement.verdict is Verdict.TRUE:
        words = _("That is true! Swap those cards.")
        return Notice(words, refused=False, star=True, equation=equation.text)
    if judgement.verdict is Verdict.UNREADABLE:
        return Notice(explain(judgement))
    is_false = judgement.verdict is Verdict.FALSE
    return Notice(
        explain(judgement),
        equation=equation.text,
        equation_is_false=is_false,
        teaches=fact_of(equation) if is_false else None,
    )


def hint_for(hand: list[int], rules: EquationRules, step: int) -> Notice | None:
    equation = best_among(hand, rules)
    return hint_at(equation, step) if equation else None


@writing()
def record(child: Child, equation: Equation, judgement: Judgement, turn: Turn) -> None:
    """One equation counts once in a turn, however often it is sent."""
    if judgement.verdict is Verdict.UNREADABLE:
        return
    locked_learner(child)
    lately = child.attempts.filter(source=Source.REFEREE, at__gt=timezone.now() - LONGEST_GAP)
    activity = lately.values_list("activity", flat=True).last()
    record_equation(
        child,
        activity or Activity.objects.create(kind=ACTIVITY).pk,
        equation,
        judgement,
        uuid5(turn.id, f"{child.pk} {equation.text}"),
        try_number=turn.misses + 1,
        help_shown=bool(turn.misses or turn.hints),
        # It earns no star: nobody has seen the cards, and 1 + 1 = 2 could be tapped all day.
        copied=True,
        source=Source.REFEREE,
    )
