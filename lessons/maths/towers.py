"""The five cards at a flight's tower, from which an equation wakes its queen."""

from collections import Counter
from itertools import permutations
from random import Random

from lessons.maths.equations import EQUALS, MAX_CARDS, Equation
from lessons.maths.faces import choose_face
from lessons.maths.facts import Fact
from lessons.maths.operations import Operation

_MOST_DEALS = 20


def deal(
    facts: tuple[Fact, ...], operation: Operation, random: Random
) -> tuple[tuple[int, ...], Fact]:
    """A hand of the tailored deck, and the neediest fact in it. `facts` are neediest first."""
    ranks = {fact: rank for rank, fact in enumerate(facts)}
    for _ in range(_MOST_DEALS):
        hand: tuple[int, ...] = ()
        while len(hand) < MAX_CARDS:
            hand += (choose_face(hand, facts, (operation,), random),)
        trios = ((Fact.of(operation, a, b), c) for a, b, c in permutations(hand, 3))
        if held := [fact for fact, result in trios if fact.is_whole and fact.result == result]:
            best = min(held, key=lambda fact: ranks.get(fact, len(ranks)))
            return tuple(random.sample(hand, len(hand))), best
    raise ValueError("the tailored deck dealt no equation")


def built_from(
    hand: tuple[int, ...], operation: Operation, cards: tuple[int, ...]
) -> Equation | None:
    """`a ∘ b = c`, if the hand holds those three."""
    if len(cards) != 3 or Counter(cards) - Counter(hand):
        return None
    return Equation((cards[0], operation.value, cards[1], EQUALS, cards[2]))
