"""Scores, from the record. A sitting with a struck-out answer is left out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from lessons.checks.models import Kind, Sitting
from lessons.maths.facts import Fact
from lessons.models import Attempt, Outcome
from sleepingqueens.accounts.models import Child

MOST_MISSED = 12
BAND = 5


class Score(NamedTuple):
    sitting: Sitting
    right: int


@dataclass(frozen=True)
class Row:
    child: Child
    # Oldest first. Only those that compare with the latest.
    scores: list[Score]
    is_waiting: bool

    @property
    def change(self) -> int | None:
        return self.scores[-1].right - self.scores[0].right if len(self.scores) > 1 else None


@dataclass(frozen=True)
class Results:
    length: int
    rows: list[Row]
    # Those of the latest sittings, with how many children missed each.
    missed: list[tuple[Fact, int]]

    @property
    def latest(self) -> list[int]:
        return [row.scores[-1].right for row in self.rows if row.scores]

    @property
    def compared(self) -> dict[str, float] | None:
        """Over the same children, so that a newcomer moves neither mean."""
        twice = [row.scores for row in self.rows if len(row.scores) > 1]
        if not twice:
            return None
        first, latest = (fmean(scores[place].right for scores in twice) for place in (0, -1))
        return {"children": len(twice), "first": first, "latest": latest}

    @property
    def spread(self) -> list[tuple[int, int, int]]:
        """Each band's lowest and highest score, and how many are in it. Full marks stand alone."""
        bands = Counter(score // BAND * BAND for score in self.latest)
        return [
            (low, min(low + BAND - 1, self.length), bands[low])
            for low in range(0, self.length + 1, BAND)
        ]


def results_of(
    children: Sequence[Child], kind: Kind, length: int, until: datetime | None
) -> Results:
    sittings = Sitting.objects.filter(child__in=children, kind=kind)
    waiting = set(sittings.filter(finished_at=None).values_list("child", flat=True))
    finished = (
        sittings.filter(finished_at__lte=until) if until else sittings.exclude(finished_at=None)
    )
    scores: defaultdict[UUID, list[Score]] = defaultdict(list)
    for sitting, right in marked(finished):
        if right is not None:
            scores[sitting.child_id].append(Score(sitting, right))
    rows = [Row(child, _comparable(scores[child.pk]), child.pk in waiting) for child in children]
    latest = [row.scores[-1].sitting.activity_id for row in rows if row.scores]
    wrong = Attempt.objects.filter(activity__in=latest, outcome=Outcome.WRONG)
    missed = Counter(fact for fact, _child in sorted(set(wrong.values_list("fact", "child"))))
    return Results(
        length, rows, [(Fact.from_key(key), n) for key, n in missed.most_common(MOST_MISSED)]
    )


def marked(sittings: QuerySet[Sitting]) -> Iterator[tuple[Sitting, int | None]]:
    counted = sittings.annotate(
        kept=Count("activity__attempts", filter=Q(activity__attempts__struck_at=None)),
        right=Count("activity__attempts", filter=Q(activity__attempts__outcome=Outcome.RIGHT)),
    )
    for sitting in counted.order_by("finished_at", "pk"):
        yield sitting, sitting.right if sitting.kept == sitting.answered else None


def store_scores(child: Child, **_signal: Any) -> None:
    """A school's overview reads these, and not every answer."""
    for sitting, right in marked(child.sittings.exclude(finished_at=None)):
        if sitting.score != right:
            Sitting.objects.filter(pk=sitting.pk).update(score=right)


def _comparable(scores: list[Score]) -> list[Score]:
    """Every form of the tables check is as hard as another. Another year's paper is not."""
    return [
        each
        for each in scores
        if each.sitting.kind == Kind.TABLES
        or each.sitting.questions == scores[-1].sitting.questions
    ]
