"""The invitation deck and the question decks."""

from games.chance import shuffled, stream
from games.teaparty.board import Colour
from games.teaparty.rules import Deck
from games.teaparty.state import Asking, Invitation, State
from lessons.decks.cards import DeckCard
from lessons.decks.manners import NEIGHBOURHOODS, Topic, cards_of

CARDS_OF_A_COLOUR = 14
FAIRY_CARDS = 8


def invitations(seed: int, shuffles: int) -> tuple[Invitation, ...]:
    cards = [Invitation(colour) for colour in Colour] * CARDS_OF_A_COLOUR
    cards += [Invitation.FAIRY] * FAIRY_CARDS
    return tuple(shuffled(cards, stream(seed, "invitations", shuffles)))


def next_question(state: State, topic: Topic) -> Asking:
    """For the player whose turn it is."""
    own = state.seats[state.turn]
    number = sum(state.asked.values()) + 1
    gem = own.gems and topic in NEIGHBOURHOODS
    gentle = gem or (own.free_teacups and topic is Topic.TEA_PARTY)
    if state.deck is Deck.MATHS:
        return Asking(topic, number, gentle)
    if gem:
        return Asking(topic, number, gentle, gem=True)
    card = _top_card(state, topic)
    order = shuffled(range(len(card.choices)), stream(state.seed, "choices", number))
    return Asking(topic, number, gentle, card, order=tuple(order))


def _top_card(state: State, topic: Topic) -> DeckCard:
    """Counting round a pile is the same as putting each used card at its back."""
    if state.deck is Deck.OWN:
        return state.own_cards[sum(state.asked.values()) % len(state.own_cards)]
    pile = shuffled(cards_of(topic), stream(state.seed, topic))
    return pile[state.asked.get(topic, 0) % len(pile)]
