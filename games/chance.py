"""Seeded chance. Only `Random.random` is used, as nothing else is stable across Pythons."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def stream(seed: int, purpose: str, counter: int = 0) -> Random:
    return Random(f"{seed}:{purpose}:{counter}")


def pick(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    return sorted(items, key=lambda _: chance.random())
