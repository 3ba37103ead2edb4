"""The one thing to choose before a game of Tea Party: its deck."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.teaparty.rules import Deck, Rules
from lessons.decks.access import playable_decks
from sleepingqueens.accounts.visitor import Visitor


class DeckChoice(NamedTuple):
    key: str
    name: str
    rules: Rules


def deck_choices(visitor: Visitor, rules: Rules) -> list[DeckChoice]:
    """`rules` with each deck that the visitor may play. Maths is first."""
    own = (
        DeckChoice(
            str(deck.pk),
            deck.title,
            replace(
                rules, deck=Deck.OWN, title=deck.title, author=deck.author_id, cards=deck.cards
            ),
        )
        for deck in playable_decks(visitor)
    )
    return [*built_in_decks(rules), *own]


def built_in_decks(rules: Rules) -> list[DeckChoice]:
    return [
        DeckChoice(Deck.MATHS.value, _("Maths"), replace(rules, deck=Deck.MATHS)),
        DeckChoice(Deck.MANNERS.value, _("Manners"), replace(rules, deck=Deck.MANNERS)),
    ]
