"""What a teacher needs on going over to a child: their last answers, and how to explain a miss."""

from typing import Any

from games.classroom.models import ClassSession, Member
from games.classroom.results import attempts_in
from lessons.maths.facts import Fact
from lessons.models import Outcome
from lessons.questions.rendering import help_html
from sleepingqueens.accounts.models import Site
from sleepingqueens.classes import cards

ANSWERS_SHOWN = 10


def help_for(session: ClassSession, member: Member) -> dict[str, Any]:
    own = attempts_in(session).filter(child=member.child_id).exclude(outcome=Outcome.PASSED_OVER)
    latest = list(own.order_by("-at", "-pk")[:ANSWERS_SHOWN])
    missed = next((each for each in latest if each.outcome == Outcome.WRONG and each.fact), None)
    return {
        "attempts": latest,
        "missed": missed,
        "explanation": missed and help_html(Fact.from_key(missed.fact)),
        "secrets": cards.secrets_of(cards.card_of(member.child), Site.load()),
    }
