"""Asking a question, and hearing the answer."""

import re
from random import Random
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from lessons import recording
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily
from lessons.maths.levels import Plan
from lessons.maths.mistakes import possible_mistakes, stored
from lessons.maths.puzzles import false_result, is_bond, is_countable, pose
from lessons.maths.support import prop_for
from lessons.models import Attempt, Outcome, Source
from lessons.practice.next_facts import next_fact
from lessons.practice.plans import Preferences, preferences_of
from lessons.questions.models import Help, Question, Style
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

HELP_KEY = "help"
# Longer than this, the child was probably away from the screen.
WALKED_AWAY_MILLISECONDS = 45_000
# A question can wait this long behind an animation or a cover screen and still be timed.
UNSEEN_MILLISECONDS = 60_000
_NUMBER = re.compile(r"[0-9]{1,4}")
_MOST_MISSES = 999
_SUBMISSIONS_KEPT = 50


class Answered(NamedTuple):
    """`counted` is true when the question changed: a try, or a call for help."""

    counted: bool
    finished: bool
    right_first_time: bool
    star: bool


@writing(savepoint=False)
def ask(
    child: Child | None,
    plan: Plan,
    activity_id: int,
    source: str,
    *,
    fact: Fact | None = None,
    family: FactFamily | None = None,
    style: str = "plain",
    pictured: bool = False,
    random: Random | None = None,
) -> Question:
    random, style = random or Random(), Style(style)
    if fact is None:
        avoid = Question.objects.last_facts(activity_id, child)
        fact = next_fact(child, plan, family=family, avoid=avoid, random=random)
    fact = Fact.of(fact.operation, fact.a, fact.b)
    countable = is_countable(fact, plan)
    checking = source == Source.CHECK_UP
    is_free = not checking and style == Style.PLAIN
    bond = is_free and is_bond(fact, plan)
    puzzle = pose(fact, random, plain=countable or pictured or not is_free, bond=bond)
    chosen = preferences_of(child) if child and not checking else Preferences(None, False)
    question = Question(
        child=child,
        activity_id=activity_id,
        source=source,
        fact=fact.key,
        form=puzzle.form.value,
        swapped=puzzle.swapped,
        style=style,
        false_result=false_result(fact, random) if style == Style.MEND else None,
        countable=countable,
        show_clock=chosen.show_clock,
        support=prop_for(puzzle, chosen.support, countable=countable),
        help=Help.HINT if pictured else Help.NONE,
    )
    question.save_changes()
    return question


@writing(savepoint=False)
def answer(
    question: Question, text: str, submission: UUID, milliseconds: int | str | None = None
) -> Answered:
    """Takes `text` and `milliseconds` as they were posted, and updates `question` in place."""
    stored_now = Question.objects.lock(question.pk)
    if stored_now is None:
        raise Question.DoesNotExist
    for field in Question._meta.concrete_fields:
        setattr(question, field.attname, getattr(stored_now, field.attname))
    text = text.strip()
    if not _is_news(question, text, submission):
        return Answered(False, question.finished, question.right_first_time, False)
    question.stars_earned = 0
    if text == HELP_KEY and question.teaches:
        question.help += 1
    else:
        question.stars_earned = _try(
            question, text, submission, _believable(question, milliseconds)
        )
    question.submissions = [*question.submissions, submission.hex][-_SUBMISSIONS_KEPT:]
    question.changed_at = timezone.now()
    question.save_changes()
    return Answered(True, question.finished, question.right_first_time, question.stars_earned > 0)


def _is_news(question: Question, text: str, submission: UUID) -> bool:
    if question.finished or submission.hex in question.submissions:
        return False
    if text == HELP_KEY and question.teaches:
        return question.help < Help.WORKED
    if text != HELP_KEY and not _NUMBER.fullmatch(text):
        return False
    return not (question.child_id and Attempt.objects.sent_as(submission))


def _try(question: Question, text: str, submission: UUID, milliseconds: int | None) -> int:
    """Gives the stars that it earned."""
    puzzle = question.puzzle
    # In a check-up, the help key says "not sure".
    given = None if text == HELP_KEY else int(text)
    right = given == puzzle.answer
    pictured = question.help != Help.NONE and not question.submissions
    stars = int(right and (pictured or question.help == Help.NONE))
    if question.child:
        mistakes = () if given is None else possible_mistakes(puzzle.fact, given, puzzle.answer)
        attempt = recording.record(
            question.child,
            question.activity_id,
            question.source,
            submission,
            fact=puzzle.fact,
            text=puzzle.written("?" if given is None else text),
            outcome=Outcome.RIGHT if right else Outcome.WRONG,
            try_number=question.misses + 1,
            help_shown=question.help != Help.NONE,
            milliseconds=None if given is None else milliseconds,
            mistake=stored(mistakes),
            pictured=pictured,
            support=question.support,
        )
        stars = attempt.stars or 0
    question.finished = right or not question.teaches
    question.right_first_time = right and question.help == Help.NONE
    if not right:
        question.misses = min(question.misses + 1, _MOST_MISSES)
    if not question.finished:
        question.help = max(question.help, min(question.misses, Help.WORKED))
    return stars


def _believable(question: Question, claimed: int | str | None) -> int | None:
    """The browser's time, unless the server's own clock contradicts it."""
    if not re.fullmatch(r"[0-9]{1,9}", str(claimed)):
        return None
    milliseconds = int(str(claimed))
    open_for = (timezone.now() - question.changed_at).total_seconds() * 1000
    shortest = max(1, open_for - UNSEEN_MILLISECONDS)
    longest = min(open_for, WALKED_AWAY_MILLISECONDS)
    return milliseconds if shortest <= milliseconds <= longest else None
