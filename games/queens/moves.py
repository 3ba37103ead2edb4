"""What a player can ask to do. A place is an index into the sleeping queens, from 0."""

from msgspec import Struct

from games.queens.queens import Queen


class _Move(Struct, frozen=True, tag_field="type"):
    pass


class King(_Move, frozen=True, tag="king"):
    place: int


class Knight(_Move, frozen=True, tag="knight"):
    queen: Queen


class Potion(_Move, frozen=True, tag="potion"):
    queen: Queen
    place: int


class Jester(_Move, frozen=True, tag="jester"):
    pass


class Discard(_Move, frozen=True, tag="discard"):
    """One card, a pair, a set or a run, named by card code."""

    cards: tuple[str, ...]


class PlayEquation(_Move, frozen=True, tag="equation"):
    tokens: tuple[int | str, ...]


class Defend(_Move, frozen=True, tag="defend"):
    block: bool


class Wake(_Move, frozen=True, tag="wake"):
    """A wake that costs no king: Rose's bonus, or one given by a jester."""

    place: int


class Peek(_Move, frozen=True, tag="peek"):
    """A look by lantern light, before the turn's action. Whoever keeps the sparks spends them."""

    place: int


Move = Peek | King | Knight | Potion | Jester | Discard | PlayEquation | Defend | Wake
