"""The tailored deck: which number a card shows as it enters a hand.

A fact is three numbers here, so 7 × 8 and 56 ÷ 7 are both (7, 8, 56). Numbers are dealt so that a
hand is always on its way to a fact: one number of it, then a partner, then the third.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, combinations, permutations
from random import Random

from lessons.maths.facts import Fact
from lessons.maths.levels import RANGES, SUMS, default_plan
from lessons.maths.operations import Operation

# The fact ranked n weighs 1 / (n + this). Lower would let one fact swamp a single times table.
_RANK_SOFTENING = 3

_Trio = tuple[int, ...]
_Weights = dict[int, float]


class _Stock:
    """A seat's facts, looked up by the numbers of them that are already held."""

    def __init__(self, weights: dict[Fact, float]) -> None:
        sums = (fact for fact in weights if fact.operation in SUMS)
        largest = max((max(fact.a, fact.result) for fact in sums), default=0)
        # Whole tens and hundreds are no range: 400 − 70 is not among them.
        self.sums_within = largest if largest <= RANGES[-1] else 0
        self.trios: defaultdict[_Trio, float] = defaultdict(float)
        for fact, weight in weights.items():
            self.trios[tuple(sorted((fact.a, fact.b, fact.result)))] += weight
        self._holding: defaultdict[int, list[_Trio]] = defaultdict(list)
        for trio in self.trios:
            for number in set(trio):
                self._holding[number].append(trio)

    def following(self, starts: Iterable[tuple[int, ...]], but: _Trio = ()) -> _Weights:
        """The numbers that take any of these starts one card nearer to a fact."""
        weights: defaultdict[int, float] = defaultdict(float)
        for start in starts:
            for trio in self._holding.get(start[0], ()) if start else self.trios:
                if trio != but and (not start or start[-1] in trio):
                    for order in permutations(trio):
                        if order[: len(start)] == start:
                            weights[order[len(start)]] += self.trios[trio]
        return weights


def choose_face(
    held: tuple[int, ...],
    facts: tuple[Fact, ...],
    operations: tuple[Operation, ...],
    chance: Random,
) -> int:
    """`facts` are neediest first. With none in these operations, the default plan is dealt."""
    stock = _stock(facts, operations)
    whole = [trio for trio in combinations(sorted(held), 3) if trio in stock.trios]
    if whole:
        return _pick(_decoys(stock, held, max(whole, key=stock.trios.__getitem__)), chance)
    faces = (
        stock.following(combinations(held, 2))
        or _differences(stock, held)
        or _best_partners(stock, held)
        or stock.following([()])
    )
    return _pick(faces, chance)


def _pick(weights: _Weights, chance: Random) -> int:
    """Only `Random.random` is stable across Pythons, and stored games must deal the same again."""
    totals = list(accumulate(weights.values()))
    return list(weights)[bisect(totals, chance.random() * totals[-1], hi=len(totals) - 1)]


def _decoys(stock: _Stock, held: tuple[int, ...], whole: _Trio) -> _Weights:
    """Begins another fact, so that what is left after this one is played can be completed."""
    spare = list(held)
    for number in whole:
        spare.remove(number)
    return (
        stock.following([tuple(spare)], but=whole)
        or stock.following([()], but=whole)
        or stock.following([()])
    )


def _differences(stock: _Stock, held: tuple[int, ...]) -> _Weights:
    """Any two numbers make a sum with their difference, so long as both are in the seat's range."""
    pairs = combinations((number for number in held if number <= stock.sums_within), 2)
    return {abs(a - b): 1.0 for a, b in pairs if a != b}


def _best_partners(stock: _Stock, held: tuple[int, ...]) -> _Weights:
    """No card can finish a fact, so suit as many held numbers as possible: any may be discarded."""
    partners = [stock.following([(number,)]) for number in held]
    weights = stock.following((number,) for number in held)
    suits = {face: sum(face in each for each in partners) for face in weights}
    most = max(suits.values(), default=0)
    return {face: weight for face, weight in weights.items() if suits[face] == most}


@lru_cache(maxsize=128)
def _stock(facts: tuple[Fact, ...], operations: tuple[Operation, ...]) -> _Stock:
    ranked = [fact for fact in dict.fromkeys(facts) if _can_be_dealt(fact, operations)]
    if not ranked:
        return _Stock(dict.fromkeys(default_plan(operations).facts, 1.0))
    return _Stock({fact: 1 / (rank + _RANK_SOFTENING) for rank, fact in enumerate(ranked)})


def _can_be_dealt(fact: Fact, operations: tuple[Operation, ...]) -> bool:
    return fact.operation in operations and fact.is_whole
