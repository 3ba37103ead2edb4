"""What any game's simulation takes and gives."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from games.chance import stream
from lessons.maths.operations import Operation


class Summary(Struct, frozen=True):
    games: int
    wins: list[int]  # a shared win counts for each winner
    turns_per_player: float
    equations_per_player: float
    questions_per_player: float
    solvable_share: float
    distinct_facts: int


class Simulator(NamedTuple):
    """`run` takes a preset, the operations, each seat's bot, the number of games and a seed."""

    bots: Sequence[str]
    run: Callable[[str, tuple[Operation, ...], Sequence[str], int, int], Summary]
    presets: Sequence[str] = ()


def rotations(players: int, games: int, seed: int) -> Iterator[tuple[list[int], int]]:
    """For each game of any kind: which player takes each seat, and the game's seed."""
    seeds = stream(seed, "games")
    for game in range(games):
        yield [(seat + game) % players for seat in range(players)], int(seeds.random() * 2**53)
