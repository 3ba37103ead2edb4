"""What the class did with a manners deck or an adult's own: cards to talk over, and topics."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet

from games.classroom.members import members_of
from games.classroom.models import ClassSession, Deal
from games.teaparty_table.models import CardAnswer
from games.wording.teaparty import topic_name
from lessons.decks.manners import Topic
from sleepingqueens.accounts.models import Child

CARDS_TO_TALK_OVER = 10


@dataclass(frozen=True)
class MissedCard:
    question: str
    answer: str
    children: list[Child]
    misses: int
    asked: int
    commonest: str


def answers_in(session: ClassSession) -> QuerySet[CardAnswer]:
    activities = Deal.objects.filter(table__session=session).values("game__activity")
    return CardAnswer.objects.filter(activity__in=activities)


def topics_of(session: ClassSession) -> list[tuple[str, int, int]]:
    """Each manners topic's name, right answers and answers, the weakest first."""
    rows = (
        answers_in(session)
        .exclude(topic="")
        .values_list("topic")
        .annotate(got=Count("pk", filter=Q(right=True)), asked=Count("pk"))
    )
    found = [(topic_name(Topic(topic)), got, asked) for topic, got, asked in rows]
    return sorted(found, key=lambda row: (row[1] / row[2], row[0]))


def cards_to_talk_over(session: ClassSession) -> list[MissedCard]:
    """Those that most children missed come first."""
    children = {member.child_id: member.child for member in members_of(session)}
    by_card = defaultdict(list)
    for each in answers_in(session).filter(child__in=list(children)).order_by("at"):
        by_card[each.question, each.answer].append(each)
    found = [
        MissedCard(
            question,
            answer,
            [children[each] for each in dict.fromkeys(miss.child_id for miss in misses)],
            len(misses),
            len(given),
            Counter(miss.chosen for miss in misses).most_common(1)[0][0],
        )
        for (question, answer), given in by_card.items()
        if (misses := [each for each in given if not each.right])
    ]
    found.sort(key=lambda each: (-len(each.children), -each.misses / each.asked, each.question))
    return found[:CARDS_TO_TALK_OVER]
