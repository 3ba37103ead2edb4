"""One file of a bundle, as rows whose cells are found by heading."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from lessons.rosters import headings
from lessons.rosters.limits import Unreadable
from lessons.rosters.loose_text import fold
from lessons.rosters.sheets import Sheet, read_text
from lessons.whole_school.lists.school_list import at_row


@dataclass(frozen=True)
class Record:
    number: int
    cells: list[str]
    places: dict[str, int]

    def __getitem__(self, heading: str) -> str:
        place = self.places.get(heading, len(self.cells))
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def is_deleted(self) -> bool:
        return bool(self["status"] and headings.GONE.search(fold(self["status"])))

    def ended_before(self, day: date) -> bool:
        with suppress(ValueError):
            return date.fromisoformat((self["enddate"] or self["roleenddate"])[:10]) < day
        return False


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    records: list[Record]
    headings: set[str]


def read_table(file: str, data: bytes, encoding: str, needed: str) -> Table:
    try:
        sheet = read_text(data, file, encoding)
    except Unreadable as refusal:
        raise Unreadable(f"{file}: {refusal.message}") from None
    lines = [(number, row) for number, row in enumerate(sheet.rows, 1) if row] or [(1, [])]
    places = {fold(cell): place for place, cell in enumerate(lines[0][1])}
    for heading in needed.split():
        if heading.lower() not in places:
            what = _("the column %(heading)s is missing.") % {"heading": heading}
            raise Unreadable(at_row(file, lines[0][0], what))
    return Table(sheet, [Record(number, row, places) for number, row in lines[1:]], set(places))


def addresses_in(text: str) -> list[str]:
    found = []
    for word in re.findall(r"[^\s,;<>]+", text.lower()):
        with suppress(ValidationError):
            validate_email(word)
            found.append(word)
    return [each for each in found if len(each) <= 254]
