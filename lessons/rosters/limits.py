"""How big a sheet may be, and the refusals that name each limit."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils.translation import gettext as _

from sleepingqueens.right_of_way import give_way

MOST_BYTES = 2 * 1024 * 1024
MOST_UNPACKED_BYTES = 20 * 1024 * 1024
MOST_ROWS = 2000
MOST_COLUMNS = 200
# Empty cells cost memory too, and nobody's list is on the eleventh sheet.
MOST_SHEETS = 10


# A school's export also lists parents, and a row for each of a pupil's subjects.
MOST_SCHOOL_ROWS = 30_000
MOST_PUPILS, MOST_CLASSES = 3000, 200

_most_rows = ContextVar("most_rows", default=MOST_ROWS)


class Unreadable(Exception):
    """The message names the cause, in words for the person who chose the file."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


def too_big() -> Unreadable:
    return Unreadable(_("That is over 2 MB. Save only the rows and columns you need."))


def too_big_unpacked() -> Unreadable:
    return Unreadable(_("That workbook is over 20 MB unpacked. Save the one sheet as CSV."))


def a_document() -> Unreadable:
    return Unreadable(_("That is a document, not a list. Copy the list from it and paste it."))


def other_format() -> Unreadable:
    return Unreadable(
        _(
            "That kind of file cannot be read. Open it in your spreadsheet program, choose File, "
            "then Save As or Export, and pick xlsx or CSV, with no password. "
            "Or copy its rows and paste them."
        )
    )


@contextmanager
def for_a_school() -> Iterator[None]:
    token = _most_rows.set(MOST_SCHOOL_ROWS)
    try:
        yield
    finally:
        _most_rows.reset(token)


def check_extent(rows: int, columns: int) -> None:
    # Every reader comes here all the way through a file.
    give_way()
    if rows > _most_rows.get() > MOST_ROWS:
        raise Unreadable(_("That has more than 30,000 rows. Save only the rows you need."))
    if rows > _most_rows.get():
        raise Unreadable(_("That has more than 2,000 rows. Save only the rows you need."))
    if columns > MOST_COLUMNS:
        raise Unreadable(_("That has more than 200 columns. Save only the columns you need."))
