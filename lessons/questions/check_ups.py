"""A check-up from start to finish: asked for, answered and ended in a placement."""

from collections.abc import Iterable
from uuid import UUID

import msgspec
from django.utils import timezone

from lessons.maths.levels import SUMS, Level, Plan
from lessons.maths.placement import CHECK_UP_LENGTH
from lessons.models import Activity, Source
from lessons.practice.placement import next_check_up_fact, place
from lessons.questions import asking
from lessons.questions.models import CheckUp, Question
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

# Whatever the child's plan, small sums come with things to count, as they do at their own level.
_SMALL_SUMS = Plan(tuple(Level(operation, within=10) for operation in SUMS))


@writing()
def ask_for(child: Child) -> None:
    """Leaves an unfinished one as it is."""
    CheckUp.objects.get_or_create(child=child, finished_at=None)


def waiting_for(children: Iterable[Child]) -> dict[UUID, CheckUp]:
    return {c.child_id: c for c in CheckUp.objects.filter(child__in=children, finished_at=None)}


def results_of(children: Iterable[Child]) -> dict[UUID, CheckUp]:
    """The latest, where a merge has left two."""
    finished = CheckUp.objects.filter(child__in=children).exclude(finished_at=None)
    return {each.child_id: each for each in finished.order_by("finished_at")}


@writing()
def call_off(child: Child) -> None:
    """Answers already given stay in the record."""
    if check_up := _unfinished(child):
        Activity.objects.filter(check_up=check_up).update(ended_at=timezone.now())
        check_up.delete()


@writing()
def question_due(child: Child) -> Question | None:
    """Starts or resumes the check-up. After the last answer it places the child instead."""
    check_up = _unfinished(child)
    if check_up is None:
        return None
    if check_up.activity is None:
        check_up.activity = Activity.objects.create(kind="check_up")
        check_up.save()
    activity = check_up.activity
    if question := activity.questions.filter(finished=False).first():
        return question
    if fact := next_check_up_fact(child, activity.pk):
        return asking.ask(child, _SMALL_SUMS, activity.pk, Source.CHECK_UP, fact=fact)
    check_up.placement = msgspec.to_builtins(place(child, activity.pk))
    check_up.finished_at = activity.ended_at = timezone.now()
    check_up.save()
    activity.save()
    child.check_ups.exclude(pk=check_up.pk).delete()
    return None


@writing()
def answer(child: Child, question_id: str, text: str, submission: UUID, milliseconds: str) -> None:
    """An answer to any question but the one that is due changes nothing."""
    question = question_due(child)
    if question and str(question.pk) == question_id:
        asking.answer(question, text, submission, milliseconds)


def answered(check_up: CheckUp) -> int:
    if check_up.activity_id is None:
        return 0
    done = Question.objects.filter(activity_id=check_up.activity_id, finished=True)
    return min(done.count(), CHECK_UP_LENGTH)


def placement_of(check_up: CheckUp) -> Plan:
    return msgspec.convert(check_up.placement, Plan)


def _unfinished(child: Child) -> CheckUp | None:
    return CheckUp.objects.select_for_update().filter(child=child, finished_at=None).first()
