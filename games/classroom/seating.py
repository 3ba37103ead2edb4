"""Who sits with whom. Pure: it knows parties and numbers, no children and no game."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from random import Random


class Method(StrEnum):
    RANDOM = "random"
    SIMILAR = "similar"
    MIXED = "mixed"
    GROUP = "group"
    HAND = "hand"


@dataclass(frozen=True)
class Party:
    """The children on one device. They are never parted."""

    key: Hashable
    size: int = 1
    level: float = 0
    group: int | None = None
    # The table that the teacher chose by hand.
    table: int | None = None


Seated = list[Party]


def seat(
    parties: Iterable[Party], method: Method, size: int, most: int, chance: Random
) -> dict[int, Seated]:
    """Tables by number, of `size` children where that works and never of more than `most`.

    No party may be larger than `most`. A child is alone at a table only where the teacher
    put them, or where there is no way to give them company.
    """
    waiting = list(parties)
    chance.shuffle(waiting)
    if method is Method.HAND:
        return _by_hand(waiting, size, most)
    if method is Method.GROUP:
        groups = _split(waiting, lambda party: party.group)
        tables = [t for group in groups for t in _join_up(_pack(group, size), size, most)]
    else:
        if method is not Method.RANDOM:
            waiting.sort(key=lambda party: party.level)
        tables = _pack(_deal_out(waiting, size) if method is Method.MIXED else waiting, size)
    return dict(enumerate(_join_up(tables, size, most), 1))


def heads(parties: Iterable[Party]) -> int:
    return sum(party.size for party in parties)


def _split(parties: Seated, key: Callable[[Party], int | None]) -> list[Seated]:
    keys = sorted({key(party) for party in parties}, key=lambda each: (each is None, each))
    return [[party for party in parties if key(party) == each] for each in keys]


def _pack(parties: Sequence[Party], size: int) -> list[Seated]:
    """Fills tables in order, evenly: nine children at tables of four sit 3, 3, 3."""
    waiting, tables = list(parties), []
    while waiting:
        even = ceil(heads(waiting) / ceil(heads(waiting) / size))
        table = [waiting.pop(0)]
        for limit in (even, size):
            for party in list(waiting):
                if heads(table) < even and heads(table) + party.size <= limit:
                    table.append(party)
                    waiting.remove(party)
        tables.append(table)
    return tables


def _deal_out(by_level: Seated, size: int) -> Seated:
    """Deals to and fro, so that each table's share runs from the lowest level to the highest."""
    piles: list[Seated] = [[] for _ in range(ceil(heads(by_level) / size))]
    for index, party in enumerate(by_level):
        lap, place = divmod(index, len(piles))
        piles[-1 - place if lap % 2 else place].append(party)
    return [party for pile in sorted(piles, key=heads, reverse=True) for party in pile]


def _join_up(tables: list[Seated], size: int, most: int) -> list[Seated]:
    """Finds company for each child who is alone, at the nearest table that can give it."""
    for index, lonely in enumerate(tables):
        if heads(lonely) != 1:
            continue
        nearest = sorted(range(len(tables)), key=lambda other: abs(other - index))[1:]
        others = [tables[other] for other in nearest if tables[other]]
        if roomy := [table for table in others if heads(table) < size]:
            roomy[0].append(lonely.pop())
        elif spare := [
            (table, party)
            for table in others
            for party in reversed(table)
            if heads(table) - party.size >= 2 and party.size < size
        ]:
            table, party = spare[0]
            table.remove(party)
            lonely.append(party)
        elif squeezable := [table for table in others if heads(table) < most]:
            squeezable[0].append(lonely.pop())
    return [table for table in tables if table]


def _by_hand(parties: Seated, size: int, most: int) -> dict[int, Seated]:
    tables: dict[int, Seated] = {}
    rest = []
    for party in parties:
        if party.table and heads(tables.get(party.table, ())) + party.size <= most:
            tables.setdefault(party.table, []).append(party)
        else:
            rest.append(party)
    for extra in _join_up(_pack(rest, size), size, most):
        smallest = min(tables.values(), key=heads, default=None)
        if smallest and 1 in (heads(extra), heads(smallest)) and heads(smallest + extra) <= most:
            smallest.extend(extra)
        else:
            tables[min(set(range(1, len(tables) + 2)) - set(tables))] = extra
    return dict(sorted(tables.items()))
