"""A session's answers, and its running totals."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet, Sum

from games.classroom.models import ClassSession, Deal, Star
from lessons.models import Activity, Attempt


def activities_of(session: ClassSession) -> QuerySet[Activity]:
    games = Deal.objects.filter(table__session=session).values("game__activity")
    flights = session.flights.values("flight__activity")
    return Activity.objects.filter(Q(pk__in=games) | Q(pk__in=flights))


def attempts_in(session: ClassSession) -> QuerySet[Attempt]:
    return Attempt.objects.filter(activity__in=activities_of(session), struck_at=None)


def card_answers_in(session: ClassSession) -> QuerySet[Any]:
    answers: QuerySet[Any] = session.cards.model.objects.all()
    return answers.filter(activity__in=activities_of(session))


def class_stars(session: ClassSession) -> int:
    """Cards earn no stars, so a session of them counts right answers instead."""
    if not session.asks_maths:
        return card_answers_in(session).filter(right=True).count()
    return Star.objects.total_in(session.pk)


def stars_by_child(session: ClassSession, child_ids: list[UUID]) -> Counter[UUID]:
    if not session.asks_maths:
        right = card_answers_in(session).filter(right=True, child__in=child_ids)
        return Counter(right.values_list("child", flat=True))
    starred = attempts_in(session).filter(session_star__isnull=False, child__in=child_ids)
    return Counter(dict(starred.values_list("child").annotate(total=Sum("session_star__count"))))
