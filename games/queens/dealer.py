"""Moves cards from the pile into hands."""

from games.chance import shuffled, stream
from games.queens.cards import HAND_SIZE, Card, Kind, numbers_in
from games.queens.draft import Draft
from games.queens.events import Drew, Reshuffled
from lessons.maths.faces import choose_face


def give(draft: Draft, seat: int, card: Card) -> Card:
    """The only way into a hand. Returns the card as it is held."""
    if card.kind is Kind.NUMBER and draft.before.rules.tailored:
        card = Card(card.kind, card.printed, _face(draft, seat))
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
        cards = (card.as_printed for card in draft.discards)
        draft.pile = shuffled(cards, stream(draft.before.seed, "pile", draft.shuffles))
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


def _face(draft: Draft, seat: int) -> int:
    state = draft.before
    own = state.seats[seat]
    # No two draws of a game share both a shuffle and a pile size.
    chance = stream(state.seed, f"faces:{draft.shuffles}", len(draft.pile))
    operations = state.rules.equation_rules(own).operations
    return choose_face(numbers_in(tuple(draft.hands[seat])), own.facts, operations, chance)


def _from_turn(draft: Draft) -> list[int]:
    return [(draft.turn + step) % draft.players for step in range(draft.players)]
