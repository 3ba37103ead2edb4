"""The language and signs of one browser's side of a table, from rows that are already loaded."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import translation
from django.utils.translation import get_language

from games.tables.table import Audience, Table
from sleepingqueens.languages import signs
from sleepingqueens.languages.readers import browser_language


@contextmanager
def seen_from(table: Table, seats: Audience, language: str = "") -> Iterator[None]:
    language = language or language_at(table, seats)
    with translation.override(language), signs.override(signs_at(table, seats)):
        yield


def language_at(table: Table, seats: Audience) -> str:
    """On a shared device, that of the player whose turn it is."""
    return _language_of(table, seats, table.holder(seats)) if seats else get_language()


def languages_at(table: Table, seats: Audience) -> set[str]:
    return {_language_of(table, seats, number) for number in seats}


def _language_of(table: Table, seats: Audience, number: int) -> str:
    """A guest beside children has the first one's."""
    child = next(filter(None, (table.seats[each].child for each in (number, *seats))), None)
    return (child.speaks or browser_language()) if child else get_language()


def signs_at(table: Table, seats: Audience) -> str:
    """A class's in its games. Otherwise this browser's first child's, or anybody's at the table."""
    ours_first = [*(table.seats[number] for number in seats), *table.seats]
    children = (seat.child.default_signs for seat in ours_first if seat.child)
    return table.game.signs or next(children, "") or signs.active()
