"""What the class did in a session: stars, and the facts to teach again."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from games.classroom.card_results import answers_in
from games.classroom.members import members_of
from games.classroom.models import ClassSession, Deal, Member, Star
from lessons.maths.facts import Fact
from lessons.models import Attempt, Outcome
from sleepingqueens.accounts.models import Child
from sleepingqueens.prepared import Prepared

FACTS_TO_RETEACH = 10


@dataclass(frozen=True)
class Result:
    member: Member
    stars: int = 0
    first_tries: int = 0
    right: int = 0


@dataclass(frozen=True)
class MissedFact:
    fact: Fact
    children: list[Child]
    misses: int
    first_tries: int
    commonest: str


def attempts_in(session: ClassSession) -> QuerySet[Attempt]:
    activities = Deal.objects.filter(table__session=session).values("game__activity")
    return Attempt.objects.filter(activity__in=activities, struck_at=None)


def class_stars(session: ClassSession) -> int:
    """Cards earn no stars, so a session of them counts right answers instead."""
    if not session.asks_maths:
        return answers_in(session).filter(right=True).count()
    return sum(count for _session, count in _star_count(session.pk))


@Prepared
def _star_count(session_id: UUID) -> "QuerySet[Star, tuple[UUID, int]]":
    return Star.objects.filter(session=session_id).values_list("session").annotate(count=Count("*"))


def stars_by_child(session: ClassSession, child_ids: list[UUID]) -> Counter[UUID]:
    if not session.asks_maths:
        right = answers_in(session).filter(right=True, child__in=child_ids)
        return Counter(right.values_list("child", flat=True))
    starred = attempts_in(session).filter(session_star__isnull=False, child__in=child_ids)
    return Counter(starred.values_list("child", flat=True))


def results_of(session: ClassSession) -> list[Result]:
    """One for each child who joined."""
    totals = _maths_totals(session) if session.asks_maths else _card_totals(session)
    joined = members_of(session).exclude(seen_at=None)
    return [Result(member, *totals.get(member.child_id, ())) for member in joined]


def _card_totals(session: ClassSession) -> dict[UUID, tuple[int, ...]]:
    by_child = answers_in(session).values_list("child")
    rows = by_child.annotate(asked=Count("pk"), got=Count("pk", filter=Q(right=True)))
    return {child_id: (0, asked, got) for child_id, asked, got in rows}


def _maths_totals(session: ClassSession) -> dict[UUID, tuple[int, ...]]:
    first = Q(try_number=1, outcome__in=[Outcome.RIGHT, Outcome.WRONG])
    rows = (
        attempts_in(session)
        .values_list("child")
        .annotate(
            stars=Count("session_star"),
            first_tries=Count("pk", filter=first),
            right=Count("pk", filter=first & Q(outcome=Outcome.RIGHT, help_shown=False)),
        )
    )
    return {row[0]: row[1:] for row in rows}


def facts_to_reteach(session: ClassSession) -> list[MissedFact]:
    """Facts missed on a first try: those that most children missed come first."""
    children = {member.child_id: member.child for member in members_of(session)}
    attempts = attempts_in(session).filter(
        try_number=1, outcome__in=[Outcome.RIGHT, Outcome.WRONG], child__in=list(children)
    )
    by_fact = defaultdict(list)
    for attempt in attempts.exclude(fact="").order_by("at"):
        by_fact[attempt.fact].append(attempt)
    found = [
        MissedFact(
            Fact.from_key(key),
            [children[each] for each in dict.fromkeys(miss.child_id for miss in misses)],
            len(misses),
            len(tries),
            Counter(miss.text for miss in misses).most_common(1)[0][0],
        )
        for key, tries in by_fact.items()
        if (misses := [each for each in tries if each.outcome == Outcome.WRONG])
    ]
    found.sort(key=lambda each: (-len(each.children), -each.misses / each.first_tries, each.fact))
    return found[:FACTS_TO_RETEACH]
