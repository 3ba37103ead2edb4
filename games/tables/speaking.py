"""The language and signs of one browser's side of a table, from rows that are already loaded."""

from django.utils.translation import get_language

from games.tables.table import Audience, Table
from sleepingqueens.languages.choosing import browser_language


def language_at(table: Table, seats: Audience) -> str:
    """On a shared device, that of the player whose turn it is."""
    if not seats:
        return get_language()
    seat = table.seats[table.actor if table.actor in seats else seats[0]]
    if seat.child:
        return seat.child.speaks or browser_language()
    return get_language()


def signs_at(table: Table, seats: Audience) -> str:
    """A class's in its games. Otherwise this browser's first child's, or anybody's at the table."""
    ours_first = [*(table.seats[number] for number in seats), *table.seats]
    children = (seat.child.default_signs for seat in ours_first if seat.child)
    return table.game.signs or next(children, "")
