"""Who may play a deck. Only its author may read through, change or delete it."""

from django.db.models import F, Q, QuerySet

from lessons.decks.models import OwnDeck
from sleepingqueens.accounts.visitor import Visitor


def playable_decks(visitor: Visitor) -> QuerySet[OwnDeck]:
    """A deck leaves a class or a family when its author does."""
    decks = OwnDeck.objects.all()
    family = decks.filter(for_family=True)
    classes = OwnDeck.classrooms.through.objects.filter(classroom__teachers=F("owndeck__author"))
    if adult := visitor.adult_id:
        family = family.filter(author__families__adults=adult)
        classes = classes.filter(classroom__teachers=adult)
        own = Q(author=adult)
    else:
        family = family.filter(author__families__children__in=visitor.playing_ids)
        classes = classes.filter(classroom__children__in=visitor.playing_ids)
        own = Q()
    return decks.filter(own | Q(pk__in=family.values("pk")) | Q(pk__in=classes.values("owndeck")))
