"""A finished session: how each child did, and the facts to teach again."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db.models import F

from games.classroom import card_results
from games.classroom.models import ClassSession, Deal, Participant
from games.classroom.participants import with_givers
from games.classroom.results import attempts_in, card_answers_in
from lessons.maths.facts import Fact
from lessons.models import Attempt, Outcome

FACTS_TO_RETEACH = 10


@dataclass
class Score:
    """First tries. Pictured questions are in the last two figures, and in no other."""

    stars: int = 0
    first_tries: int = 0
    right: int = 0
    helped: int = 0
    pictured: int = 0
    pictured_right: int = 0

    def count_attempt(self, attempt: Attempt) -> None:
        if not _is_first_try(attempt):
            return
        right = attempt.outcome == Outcome.RIGHT
        if attempt.pictured:
            self.pictured += 1
            self.pictured_right += right
        else:
            self.first_tries += 1
            self.right += right and not attempt.helped
            self.helped += right and attempt.helped


@dataclass(frozen=True)
class HardFact:
    fact: Fact
    children: list[Participant]
    misses: int
    helped: int
    first_tries: int
    # Empty where nobody missed it.
    commonest: str


@dataclass
class Summary:
    games: int
    scores: dict[Participant, Score]
    flights: int = 0
    total: Score = field(default_factory=Score)
    reteach: list[HardFact] = field(default_factory=list)
    talk_over: list[card_results.MissedCard] = field(default_factory=list)
    topics: list[tuple[str, int, int]] = field(default_factory=list)


def summary_of(session: ClassSession) -> Summary:
    games = Deal.objects.filter(table__session=session).count()
    summary = Summary(games, {each: Score() for each in session.participants.all()})
    summary.flights = session.flights.exclude(flight__landed_at=None).count()
    (_add_maths if session.asks_maths else _add_cards)(session, summary)
    return summary


def _add_maths(session: ClassSession, summary: Summary) -> None:
    attempts = attempts_in(session).annotate(star=F("session_star__count")).order_by("at", "pk")
    starred = {attempt.pk: attempt.star or 0 for attempt in attempts}
    given = with_givers(attempts, summary.scores)
    for giver, attempt in given:
        for score in (summary.scores[giver], summary.total):
            score.stars += starred[attempt.pk]
            score.count_attempt(attempt)
    summary.reteach = _facts_to_reteach(given)


def _add_cards(session: ClassSession, summary: Summary) -> None:
    given = with_givers(card_answers_in(session).order_by("at", "pk"), summary.scores)
    for giver, answer in given:
        for score in (summary.scores[giver], summary.total):
            score.first_tries += 1
            score.right += answer.right
    summary.talk_over = card_results.cards_to_talk_over(session.cards, given)
    summary.topics = card_results.topics_of(session.cards, [answer for _giver, answer in given])


def _facts_to_reteach(given: Iterable[tuple[Participant, Attempt]]) -> list[HardFact]:
    """Those that most children missed or needed help with come first."""
    by_fact = defaultdict(list)
    for giver, attempt in given:
        if attempt.fact and _is_first_try(attempt):
            by_fact[attempt.fact].append((giver, attempt))
    found = []
    for key, tries in by_fact.items():
        hard = [(who, each) for who, each in tries if each.outcome == Outcome.WRONG or each.helped]
        misses = Counter(each.marked_text for _who, each in hard if each.outcome == Outcome.WRONG)
        if hard:
            found.append(
                HardFact(
                    Fact.from_key(key),
                    children=list(dict.fromkeys(who for who, _each in hard)),
                    misses=misses.total(),
                    helped=len(hard) - misses.total(),
                    first_tries=len(tries),
                    commonest=misses.most_common(1)[0][0] if misses else "",
                )
            )
    found.sort(
        key=lambda each: (
            -len(each.children),
            -(each.misses + each.helped) / each.first_tries,
            -each.misses,
            each.fact,
        )
    )
    return found[:FACTS_TO_RETEACH]


def _is_first_try(attempt: Attempt) -> bool:
    return attempt.try_number == 1 and attempt.outcome in (Outcome.RIGHT, Outcome.WRONG)
