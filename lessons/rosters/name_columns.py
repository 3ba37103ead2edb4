"""A class list cut down to the columns that may hold names. Nothing else goes any further."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from django.utils.translation import gettext as _

from lessons.exports.csv_text import unguarded
from lessons.rosters.headings import is_spanish, says_surname_first
from lessons.rosters.loose_text import fold
from lessons.rosters.names import LONGEST_SHOWN, Name, from_parts, from_whole, spanish_order

LARGEST_CLASS = 40


class Skip(StrEnum):
    STAFF = "staff"
    LEFT = "left"
    NOT_A_PUPIL = "not_a_pupil"
    MAYBE_TITLE = "maybe_title"
    NO_FIRST_NAME = "no_first_name"
    REPEATED = "repeated"

    @property
    def words(self) -> str:
        return {
            Skip.STAFF: _("a teacher or other adult"),
            Skip.LEFT: _("withdrawn"),
            Skip.NOT_A_PUPIL: _("not a pupil’s name"),
            Skip.MAYBE_TITLE: _("looks like a title"),
            Skip.NO_FIRST_NAME: _("no first name"),
            Skip.REPEATED: _("the same pupil again"),
        }[self]


@dataclass(frozen=True)
class Row:
    number: int
    # By column number, counted from 1.
    cells: dict[int, str]
    school_year: int | None = None
    source_id: str = ""
    skip: Skip | None = None
    # First name and surname, either of which may be empty.
    preferred: tuple[str, str] = ("", "")
    class_name: str = ""
    teacher_email: str = ""


@dataclass(frozen=True)
class Columns:
    """With no `last`, the column `first` holds whole names."""

    first: int
    last: int | None = None
    surname_first: bool = False
    two_surnames: bool = False

    def name_in(self, row: Row) -> Name | None:
        first = row.cells.get(self.first, "")
        if self.last is None:
            return from_whole(first, self.surname_first, self.two_surnames)
        return from_parts(first, row.cells.get(self.last, ""))

    def text_in(self, row: Row) -> str:
        return " ".join(row.cells.get(n, "") for n in (self.first, self.last) if n).strip()


def whole_names(column: int, headings: dict[int, str], rows: list[Row]) -> Columns:
    """How to read a column of whole names, going by its heading and by the names."""
    heading = headings.get(column, "")
    texts = [row.cells.get(column, "") for row in rows[:200] if not row.skip]
    surname_first, two_surnames = spanish_order(texts, expected=is_spanish(heading))
    return Columns(column, None, surname_first or says_surname_first(heading), two_surnames)


@dataclass(frozen=True)
class ListedPupil:
    row: int
    name: Name
    school_year: int | None
    source_id: str


@dataclass(frozen=True)
class Skipped:
    row: int
    text: str
    why: Skip

    def __str__(self) -> str:
        line = _("Row %(row)d, “%(text)s”: %(why)s")
        return line % {"row": self.row, "text": self.text, "why": self.why.words}


@dataclass(frozen=True)
class Listing:
    # Each column that may hold names, with its heading if it has one.
    headings: dict[int, str]
    rows: list[Row]
    columns: Columns
    # False when `columns` is a guess that somebody should look at.
    sure: bool
    # Headings that say nothing of names: it may be no class list at all.
    foreign: bool = False
    guessed_encoding: bool = False
    # A school system's list of all its users, whose roles are in another file.
    may_hold_adults: bool = False
    titles: list[Skipped] = field(default_factory=list)
    # Its classes' column is headed "Group" or the like, which in one class's list means less.
    only_groups: bool = False

    @property
    def classes(self) -> list[str]:
        """Those that its pupils are in, if it says."""
        named = (row.class_name for row in self.rows if row.class_name and not row.skip)
        found: dict[str, str] = {}
        for name in named:
            found.setdefault(name.casefold(), name)
        return list(found.values())

    @property
    def several_classes(self) -> list[str]:
        classes = self.classes
        is_one_class = self.only_groups and len(self.rows) <= LARGEST_CLASS
        return classes if len(classes) > 1 and not is_one_class else []

    def of_class(self, name: str) -> "Listing":
        rows = [row for row in self.rows if row.class_name.casefold() == name.casefold()]
        return replace(self, rows=rows)

    @property
    def maybe_titles(self) -> list[int]:
        return [row.number for row in self.rows if row.skip == Skip.MAYBE_TITLE]

    def read(
        self, columns: Columns, *, asking: bool = False
    ) -> tuple[list[ListedPupil], list[Skipped]]:
        """When `asking` the teacher, a row that may be a title is offered as a pupil."""
        pupils: list[ListedPupil] = []
        skipped, seen = list(self.titles), set()
        exported = fold(self.headings.get(columns.first, "")) == "nameinthegame"
        for row in self.rows:
            name, (first, last) = columns.name_in(row), row.preferred
            if name and (first or last) and columns.first == self.columns.first:
                known_as = from_parts(first or name.first, last or name.last)
                name = replace(known_as or name, legal=name)
            if exported and (text := unguarded(row.cells.get(columns.first, "")).strip()):
                name = Name(text[:LONGEST_SHOWN], exact=True)
                row = replace(row, skip=None, source_id=unguarded(row.source_id))
            if asking and row.skip == Skip.MAYBE_TITLE:
                row = replace(row, skip=None)
            if row.skip or name is None:
                if text := columns.text_in(row):
                    skipped.append(Skipped(row.number, text, row.skip or Skip.NO_FIRST_NAME))
            elif row.source_id and (row.source_id, name.key) in seen:
                skipped.append(Skipped(row.number, columns.text_in(row), Skip.REPEATED))
            else:
                seen.add((row.source_id, name.key))
                pupils.append(ListedPupil(row.number, name, row.school_year, row.source_id))
        return pupils, skipped
