"""What the class did with a manners deck or an adult's own: cards to talk over, and topics."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from games.classroom.models import Participant
from games.tables.kinds import Cards

CARDS_TO_TALK_OVER = 10


@dataclass(frozen=True)
class MissedCard:
    question: str
    answer: str
    children: list[Participant]
    misses: int
    asked: int
    commonest: str


def topics_of(cards: Cards, answers: list[Any]) -> list[tuple[str, int, int]]:
    """Each manners topic's name, right answers and answers, the weakest first."""
    asked = Counter(each.topic for each in answers if each.topic)
    got = Counter(each.topic for each in answers if each.right)
    found = [(cards.topic_name(topic), got[topic], count) for topic, count in asked.items()]
    return sorted(found, key=lambda row: (row[1] / row[2], row[0]))


def cards_to_talk_over(cards: Cards, given: Iterable[tuple[Participant, Any]]) -> list[MissedCard]:
    """In the reader's language. Those that most children missed come first."""
    by_card = defaultdict(list)
    for giver, stored in given:
        each = cards.in_language(stored)
        by_card[each.question, each.answer].append((giver, each))
    found = [
        MissedCard(
            question,
            answer,
            list(dict.fromkeys(giver for giver, _miss in misses)),
            len(misses),
            len(answers),
            Counter(miss.chosen for _giver, miss in misses).most_common(1)[0][0],
        )
        for (question, answer), answers in by_card.items()
        if (misses := [(giver, each) for giver, each in answers if not each.right])
    ]
    found.sort(key=lambda each: (-len(each.children), -each.misses / each.asked, each.question))
    return found[:CARDS_TO_TALK_OVER]
