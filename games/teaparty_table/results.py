"""A child's answers to manners cards and adults' own, summed for their adults."""

from typing import Any

from django.db.models import Count, Q
from django.utils.translation import get_language

from games.teaparty_table.models import CardAnswer
from games.teaparty_table.wording import topic_name
from lessons.decks.manners import Topic, cards_of, translated
from sleepingqueens.accounts.models import Adult, Child

MISSES_SHOWN = 10


def results_of(child: Child, reader: Adult) -> dict[str, Any]:
    """A family's deck is not shown to the child's teachers, nor a class's to their family."""
    at_home = child.families.filter(adults=reader).values("pk")
    in_class = child.classrooms.filter(teachers=reader).values("pk")
    authors = Adult.objects.filter(Q(families__in=at_home) | Q(classrooms__in=in_class))
    counts = {"asked": Count("pk"), "got": Count("pk", filter=Q(right=True))}
    answers = child.card_answers.filter(
        Q(deck_author=None) | Q(deck_author__in=authors.values("pk"))
    )
    topics = {row["topic"]: row for row in answers.values("topic").annotate(**counts)}
    decks = answers.filter(topic="").values("deck_title").annotate(**counts).order_by("deck_title")
    misses = answers.filter(right=False).order_by("-at")[:MISSES_SHOWN]
    return {
        "manners": [{"name": topic_name(each), **topics[each]} for each in Topic if each in topics],
        "own_decks": [{"name": row["deck_title"], **row} for row in decks],
        "misses": [in_language(each) for each in misses],
    }


def in_language(given: CardAnswer) -> CardAnswer:
    """A manners card is recorded in English. One that has since been reworded stays so."""
    for card in cards_of(Topic(given.topic)) if given.topic else ():
        same = (card.question, card.answer) == (given.question, given.answer)
        if same and given.chosen in card.choices:
            shown = translated(card, get_language())
            given.chosen = shown.choices[card.choices.index(given.chosen)]
            given.question, given.answer = shown.question, shown.answer
            break
    return given
