"""What a teacher needs on going over to a child: their last answers, and how to explain a miss."""

from typing import Any

from games.classroom.models import ClassSession, Member
from games.classroom.results import attempts_in, card_answers_in
from games.classroom.wording import mark_of
from lessons.maths.facts import Fact
from lessons.models import Outcome
from lessons.questions.rendering import help_html
from sleepingqueens.accounts.models import Site
from sleepingqueens.classes import cards

ANSWERS_SHOWN = 10


def help_for(session: ClassSession, member: Member) -> dict[str, Any]:
    answers = (_maths if session.asks_maths else _cards)(session, member)
    return answers | {"secrets": cards.secrets_of(cards.card_of(member.child), Site.load())}


def _maths(session: ClassSession, member: Member) -> dict[str, Any]:
    own = attempts_in(session).filter(child=member.child_id).exclude(outcome=Outcome.PASSED_OVER)
    latest = list(own.order_by("-at", "-pk")[:ANSWERS_SHOWN])
    hard = (each for each in latest if each.fact and (each.outcome == Outcome.WRONG or each.helped))
    last = next(hard, None)
    return {
        "attempts": [
            (each.marked_text, mark_of(each.outcome, each.help_shown, each.pictured))
            for each in latest
        ],
        "explanation": last and help_html(Fact.from_key(last.fact)),
    }


def _cards(session: ClassSession, member: Member) -> dict[str, Any]:
    own = card_answers_in(session).filter(child=member.child_id).order_by("-at", "-pk")
    return {"card_answers": [session.cards.in_language(each) for each in own[:ANSWERS_SHOWN]]}
