"""What a picture of a fact shows, as numbers."""

from enum import StrEnum

from msgspec import Struct


class Sought(int):
    """A number in the answer's place. It is shown as a gap until the answer is due."""


class Tone(StrEnum):
    FIRST = "first"
    SECOND = "second"
    GONE = "gone"
    MISSING = "missing"


Part = tuple[int, Tone]


class Frames(Struct, frozen=True):
    """Counters in ten-frames, filled in order; `apart` gives each part a frame of its own."""

    parts: tuple[Part, ...]
    apart: bool = False


class Line(Struct, frozen=True):
    """Jumps from stop to stop on a number line. `sizes` labels them, unless they are to count."""

    stops: tuple[int, ...]
    sizes: tuple[int, ...] = ()


class Blocks(Struct, frozen=True):
    """Each part as rods of ten and single cubes."""

    parts: tuple[Part, ...]


class Array(Struct, frozen=True):
    """Rows of `size`. Each part is a number of rows."""

    size: int
    parts: tuple[Part, ...]


class Groups(Struct, frozen=True):
    """Plates of `size`. Each part is a number of plates."""

    size: int
    parts: tuple[Part, ...]


Picture = Frames | Line | Blocks | Array | Groups
