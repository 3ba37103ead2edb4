"""What Tea Party holds about a child: in their download, and when it is deleted."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Q

from games.teaparty_table.models import CardAnswer, YoungerRules
from lessons.privacy import dossier
from sleepingqueens.accounts import erasure, former_pupils
from sleepingqueens.accounts.models import Adult, Child

_CARD_ANSWER = "at activity topic deck_title question chosen answer right"


def register() -> None:
    dossier.include(YoungerRules, "tea_party_rules", "free_teacups", "gems")
    dossier.include_with(CardAnswer, "tea_party_answers", _card_answers)
    former_pupils.register(lambda child, end: child.card_answers.filter(at__gt=end).exists())
    erasure.bulky.add(CardAnswer)


def _card_answers(child: Child, viewer: Adult) -> Iterator[dict[str, Any]]:
    """A family sees them all. A teacher does not see the decks that a family wrote."""
    answers = child.card_answers.order_by("pk")
    if not child.families.filter(adults=viewer).exists():
        classes = child.classrooms.filter(teachers=viewer).values("pk")
        colleagues = Adult.objects.filter(classrooms__in=classes).values("pk")
        answers = answers.filter(Q(deck_author=None) | Q(deck_author__in=colleagues))
    for answer in answers.values(*_CARD_ANSWER.split()).iterator():
        yield dict(answer)
