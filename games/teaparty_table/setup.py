"""The one thing to choose before a game of Tea Party: its deck."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.teaparty.rules import Deck, Rules
from lessons.decks.access import playable_decks
from lessons.maths.operations import Operation
from sleepingqueens.accounts.visitor import Visitor


def deck_choices(visitor: Visitor) -> list[tuple[str, str]]:
    own = playable_decks(visitor).values_list("pk", "title")
    built_in = [(Deck.MATHS.value, _("Maths")), (Deck.MANNERS.value, _("Manners"))]
    return built_in + [(str(pk), title) for pk, title in own]


def rules_for(key: str, visitor: Visitor, operations: Sequence[Operation] = ()) -> Rules | None:
    """None unless `key` is one of the visitor's `deck_choices`."""
    if key in (Deck.MATHS, Deck.MANNERS):
        return Rules(Deck(key), tuple(operations))
    deck = next((each for each in playable_decks(visitor) if str(each.pk) == key), None)
    return Rules(Deck.OWN, tuple(operations), deck.title, deck.cards) if deck else None
