"""Moves cards from the pile into hands."""

from games.queens.cards import HAND_SIZE, Card
from games.queens.chance import shuffled, stream
from games.queens.draft import Draft
from games.queens.events import Drew, Reshuffled


def give(draft: Draft, seat: int, card: Card) -> Card:
    """The only way into a hand. Returns the card as it is held."""
    draft.hands[seat].append(card)
    return card


def deal(draft: Draft) -> None:
    for _ in range(HAND_SIZE):
        for seat in _from_turn(draft):
            give(draft, seat, draft.pile.pop())


def take_top(draft: Draft) -> Card:
    """Full hands hold under half of any deck, so pile and discards are never both empty."""
    if not draft.pile:
        draft.shuffles += 1
        draft.pile = shuffled(draft.discards, stream(draft.before.seed, "pile", draft.shuffles))
        draft.discards = []
        draft.events.append(Reshuffled(len(draft.pile)))
    return draft.pile.pop()


def refill(draft: Draft) -> None:
    for seat in _from_turn(draft):
        while missing := HAND_SIZE - len(draft.hands[seat]):
            # A reshuffle splits the draw in two, so that events stay in the order of play.
            count = min(missing, len(draft.pile) or len(draft.discards))
            cards = tuple(give(draft, seat, take_top(draft)) for _ in range(max(count, 1)))
            draft.events.append(Drew(seat, cards))


def _from_turn(draft: Draft) -> list[int]:
    return [(draft.turn + step) % draft.players for step in range(draft.players)]
