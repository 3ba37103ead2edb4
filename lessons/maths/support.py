"""What an adult can turn on for one child, and what that makes of a question."""

from collections.abc import Collection
from enum import StrEnum, auto
from random import Random

from lessons.maths.puzzles import Puzzle

# Two ten-frames.
LARGEST_PICTURED = 20
MORE_TIME_FACTOR = 2


class Support(StrEnum):
    PICTURES = auto()
    FEWER_NEW = auto()
    MORE_TIME = auto()
    CHOICES = auto()


def prop_for(puzzle: Puzzle, support: Collection[str], *, countable: bool) -> str:
    """What makes this question weaker evidence, if anything. Things to count do not."""
    if Support.CHOICES in support and puzzle.answer <= LARGEST_PICTURED:
        return Support.CHOICES.value
    return Support.PICTURES.value if Support.PICTURES in support and not countable else ""


def choices_for(puzzle: Puzzle, seed: int) -> list[int]:
    """Three neighbours in order. The answer is as often the first or last as the middle one."""
    firsts = [
        n for n in range(puzzle.answer - 2, puzzle.answer + 1) if 0 <= n <= LARGEST_PICTURED - 2
    ]
    first = Random(seed).choice(firsts)
    return [first, first + 1, first + 2]
