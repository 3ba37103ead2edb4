"""The queens, their points and their quirks."""

from collections.abc import Collection, Iterable
from enum import StrEnum


class Queen(StrEnum):
    CAKE = "cake"
    RAINBOW = "rainbow"
    ROSE = "rose"
    STARFISH = "starfish"
    LADYBUG = "ladybug"
    MOON = "moon"
    PEACOCK = "peacock"
    SUNFLOWER = "sunflower"
    CAT = "cat"
    DOG = "dog"
    PANCAKE = "pancake"
    HEART = "heart"
    ICE_CREAM = "ice_cream"
    BUTTERFLY = "butterfly"
    STRAWBERRY = "strawberry"
    BOOK = "book"

    @property
    def points(self) -> int:
        return _POINTS[self]


_WORTH = {
    5: (Queen.CAKE, Queen.RAINBOW, Queen.ROSE, Queen.STARFISH, Queen.ICE_CREAM),
    10: (
        Queen.LADYBUG,
        Queen.MOON,
        Queen.PEACOCK,
        Queen.SUNFLOWER,
        Queen.BUTTERFLY,
        Queen.STRAWBERRY,
    ),
    15: (Queen.CAT, Queen.DOG, Queen.PANCAKE, Queen.BOOK),
    20: (Queen.HEART,),
}
_POINTS = {queen: points for points, queens in _WORTH.items() for queen in queens}
_EXTRA = (Queen.ICE_CREAM, Queen.BUTTERFLY, Queen.STRAWBERRY, Queen.BOOK)
_RIVALS = {Queen.CAT: Queen.DOG, Queen.DOG: Queen.CAT}


def queens_in_play(*, extra: bool = False) -> tuple[Queen, ...]:
    return tuple(queen for queen in Queen if extra or queen not in _EXTRA)


def points_of(queens: Iterable[Queen]) -> int:
    return sum(_POINTS[queen] for queen in queens)


def quarrels_with(queen: Queen, held: Collection[Queen]) -> bool:
    """Nobody holds both Cat and Dog."""
    return queen in _RIVALS and _RIVALS[queen] in held


def is_protected(queen: Queen) -> bool:
    return queen is Queen.STRAWBERRY
