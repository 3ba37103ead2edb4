"""Seeded chance. Only `Random.random` is used, as nothing else is stable across Pythons."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


def stream(seed: int, purpose: str, counter: int = 0) -> Random:
    return Random(f"{seed}:{purpose}:{counter}")


def pick(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]


def pick_by_weight(weights: Mapping[T, float], chance: Random) -> T:
    totals = list(accumulate(weights.values()))
    return list(weights)[bisect(totals, chance.random() * totals[-1], hi=len(totals) - 1)]


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    return sorted(items, key=lambda _: chance.random())
