"""The one thing to choose before a game of Tea Party: its deck."""

from django.utils.translation import gettext as _

from games.tables.offers import Offer, OfferForm
from games.teaparty.rules import Deck, Rules
from lessons.decks.access import playable_decks
from sleepingqueens.accounts.visitor import Visitor


class DeckForm(OfferForm):
    template_name = "games/teaparty/decks.html"
    parameter = "deck"

    def not_on_offer(self) -> str:
        return _("That deck is not on offer. Pick again.")


def built_in_decks() -> list[Offer]:
    return [
        Offer(Deck.MATHS.value, _("Maths"), Rules(Deck.MATHS)),
        Offer(Deck.MANNERS.value, _("Manners"), Rules(Deck.MANNERS)),
    ]


def own_decks(visitor: Visitor) -> list[Offer]:
    return [
        Offer(
            str(deck.pk),
            deck.title,
            Rules(Deck.OWN, title=deck.title, author=deck.author_id, cards=deck.cards),
        )
        for deck in playable_decks(visitor)
    ]
