"""Number cards to print, in place of the box's forty."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, cycle, islice, pairwise, permutations
from math import ceil
from random import Random

from games.queens.cards import HAND_SIZE, Kind, deck
from lessons.maths.facts import Fact
from lessons.maths.operations import Operation

BOX = tuple(sorted(card.face for card in deck() if card.kind is Kind.NUMBER))
# With more, a hand seldom holds all three numbers of any one.
MOST_FACTS = 4
MOST_SETS = 24
DEALS = 10_000


def sets_of(facts: Sequence[Fact]) -> list[tuple[Fact, ...]]:
    """Neighbours go together, since they share numbers. A large level gives a spread of sets."""
    ordered = sorted(dict.fromkeys(facts), key=_likeness)
    count = ceil(len(ordered) / MOST_FACTS)
    ends = [len(ordered) * number // (count or 1) for number in range(count + 1)]
    # The shorter of five facts' two sets borrows one.
    sets = [tuple(ordered[a : max(b, a + 3)]) for a, b in pairwise(ends)]
    shown = min(count, MOST_SETS)
    return [sets[count * number // shown] for number in range(shown)]


def _likeness(fact: Fact) -> tuple[int, int]:
    return (
        (fact.a, fact.b) if fact.operation in (Operation.ADD, Operation.MUL) else (fact.b, fact.a)
    )


def numbers_for(facts: Sequence[Fact]) -> tuple[int, ...]:
    wanted = [number for fact in facts for number in (fact.a, fact.b, fact.result)]
    return tuple(sorted(islice(cycle(wanted), len(BOX))))


@lru_cache(maxsize=256)
def share_with_an_equation(numbers: tuple[int, ...], operation: Operation) -> float:
    """Of hands dealt from these and the picture cards, those with an equation of three cards."""
    true = {
        tuple(sorted((a, b, fact.result)))
        for a, b in permutations(numbers, 2)
        if (fact := Fact(operation, a, b)).is_whole
    }
    pile, chance = [*numbers, *[None] * (len(deck()) - len(BOX))], Random(0)
    hands = (
        sorted(card for card in chance.sample(pile, HAND_SIZE) if card is not None)
        for _deal in range(DEALS)
    )
    return sum(not true.isdisjoint(combinations(hand, 3)) for hand in hands) / DEALS
