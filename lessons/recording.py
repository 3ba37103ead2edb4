"""Writing to a child's record."""

from uuid import UUID

from lessons.maths.equations import Equation, Judgement, Verdict
from lessons.models import Attempt, Outcome, Source
from sleepingqueens.accounts.models import Child

_OUTCOMES = {
    Verdict.TRUE: Outcome.RIGHT,
    Verdict.FALSE: Outcome.WRONG,
    Verdict.NOT_IN_RULES: Outcome.NOT_IN_RULES,
}


def record_equation(
    child: Child, activity_id: int, equation: Equation, judgement: Judgement, submission: UUID
) -> None:
    """Stores a built equation. An unfinished one claims nothing, so it is no attempt."""
    if judgement.verdict not in _OUTCOMES:
        return
    operations = equation.operations
    Attempt.objects.create(
        submission=submission,
        child=child,
        activity_id=activity_id,
        source=Source.BUILT,
        operation="mixed" if len(operations) > 1 else "".join(operations),
        text=equation.text,
        outcome=_OUTCOMES[judgement.verdict],
    )
