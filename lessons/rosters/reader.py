"""Finding the pupils in a sheet: by its headings, or else by what its columns hold."""

from dataclasses import replace

from django.utils.translation import gettext as _

from lessons.rosters import headings as words
from lessons.rosters.cells import (
    LONGEST_CELL,
    holds_names,
    looks_like_a_name,
    looks_like_a_title,
    why_not_a_pupil,
)
from lessons.rosters.headings import NAME_KINDS, PREFERRED, Kind, kind_of
from lessons.rosters.limits import Unreadable
from lessons.rosters.loose_text import fold
from lessons.rosters.name_columns import Columns, Listing, Row, Skip, whole_names
from lessons.rosters.names import BULLET, without_asides
from lessons.rosters.sheets import Sheet, read_sheets
from lessons.rosters.surnames import begin_with_surnames
from lessons.rosters.titles import Line, group_names, split_titles
from lessons.rosters.zips import is_bundle
from sleepingqueens.right_of_way import give_way

ROWS_ABOVE_HEADINGS = 30
MOST_CANDIDATES = 12


def read_roster(data: bytes, filename: str = "", encoding: str = "") -> Listing:
    if is_bundle(data):
        raise Unreadable(
            _("That zip holds several classes. A school’s lead imports it on the school’s page.")
        )
    return listing_in(read_sheets(data, filename, encoding), filename)


def listing_in(sheets: list[Sheet], filename: str = "") -> Listing:
    sheet = next((s for s in sheets if _heading_place(_lines(s)) is not None), sheets[0])
    lines = _lines(sheet)
    place = _heading_place(lines)
    listing = _unheaded(sheet, lines) if place is None else _headed(sheet, lines, place)
    if listing.sure and not listing.read(listing.columns)[0]:
        raise Unreadable(_("That list has no pupils in it, only headings, adults or leavers."))
    heading = [] if place is None else lines[place][1]
    of_users = "sourcedid" in map(fold, heading) or fold(filename).endswith("userscsv")
    no_roles = of_users and Kind.ROLE not in _kinds(heading)
    return replace(listing, guessed_encoding=sheet.guessed_encoding, may_hold_adults=no_roles)


def _lines(sheet: Sheet) -> list[Line]:
    return [(n, [c[:LONGEST_CELL] for c in row]) for n, row in enumerate(sheet.rows, 1) if row]


def _column(lines: list[Line], number: int | None) -> list[str]:
    return [_cell(cells, number) for _number, cells in lines]


def _cell(cells: list[str], number: int | None) -> str:
    return cells[number - 1] if number and number <= len(cells) else ""


def _kinds(heading: list[str]) -> dict[Kind, int]:
    """The best column of each kind."""
    found = [(*known, n) for n, cell in enumerate(heading, 1) if (known := kind_of(cell))]
    kinds = {kind: number for kind, _rank, number in sorted(found, reverse=True)}
    for legal, preferred in PREFERRED.items():
        if preferred in kinds and not kinds.keys() & {legal, Kind.WHOLE}:
            kinds[legal] = kinds.pop(preferred)
    return kinds


def _heading_place(lines: list[Line]) -> int | None:
    scores = {}
    for place, (_number, cells) in enumerate(lines[:ROWS_ABOVE_HEADINGS]):
        kinds = _kinds(cells)
        if Kind.FIRST in kinds or Kind.WHOLE in kinds:
            scores[place] = (sum(kind in kinds for kind in NAME_KINDS), len(cells))
    return max(scores, key=scores.__getitem__, default=None)


def _headed(sheet: Sheet, lines: list[Line], place: int) -> Listing:
    heading, body = lines[place][1], lines[place + 1 :]
    kinds = _kinds(heading)
    first, last, whole = (kinds.get(kind) for kind in NAME_KINDS)
    if last and (second := kinds.get(Kind.SECOND_LAST)):
        body = [(n, _with_both_surnames(cells, last, second, heading)) for n, cells in body]
    if whole and not first and not last:
        body = [(n, _rejoined(cells, whole, len(heading), sheet)) for n, cells in body]
    if first and whole and not last:
        # Beside "Vorname" or "Prénom", "Name" is the surname. Elsewhere it is the whole name.
        pairs = zip(_column(body, first), _column(body, whole), strict=True)
        if sum(fold(a) in fold(b) for a, b in pairs) * 2 > len(body):
            first = None
        else:
            last = whole
    named = first or whole
    assert named
    columns = Columns(named, last)
    # Two columns with one heading: only the teacher knows which is the pupil's.
    sure = [fold(cell) for cell in heading].count(fold(heading[named - 1])) == 1
    if not any(_column(body, named)) and whole and whole != named:
        columns = Columns(whole)
    if len(body) > 2 and not holds_names(_column(body, columns.first)):
        sure = False
    chosen = {columns.first, columns.last or columns.first}
    candidates = sorted(chosen | set(_candidates(body, heading)))
    headings = {number: _cell(heading, number) for number in candidates}
    rows = _rows(body, heading, candidates, columns)
    if not columns.last:
        columns = whole_names(columns.first, headings, rows)
    return Listing(headings, rows, columns, sure, only_groups=Kind.CLASS not in kinds)


def _with_both_surnames(cells: list[str], last: int, second: int, heading: list[str]) -> list[str]:
    if cells == heading or len(cells) < last:
        return cells
    both = f"{_cell(cells, last)} {_cell(cells, second)}".strip()
    return [*cells[: last - 1], both, *cells[last:]]


def _rejoined(cells: list[str], whole: int, width: int, sheet: Sheet) -> list[str]:
    """Mends "Surname, First name" where its comma was taken for a separator."""
    if len(cells) == width + 1 and sheet.separator == "," and looks_like_a_name(cells[whole]):
        return [*cells[: whole - 1], ", ".join(cells[whole - 1 : whole + 1]), *cells[whole + 1 :]]
    return cells


def _candidates(body: list[Line], heading: list[str]) -> list[int]:
    width = max((len(cells) for _number, cells in body), default=0)
    found = []
    for number in range(1, width + 1):
        known = kind_of(_cell(heading, number))
        named = known is None or known[0] in (*NAME_KINDS, *PREFERRED.values())
        if named and holds_names(_column(body[:200], number)):
            found.append(number)
        if len(found) == MOST_CANDIDATES:
            break
    return found


def _rows(body: list[Line], heading: list[str], kept: list[int], columns: Columns) -> list[Row]:
    kinds = _kinds(heading)
    year_kind = Kind.GRADE if Kind.GRADE in kinds else Kind.YEAR
    status_heading = _cell(heading, kinds.get(Kind.STATUS))
    rows, blank = [], dict.fromkeys(Kind, "")
    for number, cells in body:
        if heading and all(cell in heading for cell in cells if cell):
            continue
        give_way()
        value = blank | {kind: _cell(cells, place) for kind, place in kinds.items()}
        year = words.school_year(value[year_kind], year_kind)
        name = [_cell(cells, n) for n in (columns.first, columns.last) if _cell(cells, n)]
        skip = why_not_a_pupil(" ".join(name))
        if words.is_staff(value[Kind.ROLE]) or words.is_staff(value[Kind.STATUS]):
            skip = Skip.STAFF
        elif words.has_left(value, status_heading):
            skip = Skip.LEFT
        # A line of its own in a wide table is a note, unless it is plainly a name.
        elif len(cells) == 1 and len(heading) > 1 and looks_like_a_title(cells[0]):
            skip = skip or Skip.NOT_A_PUPIL
        texts = {n: text for n in kept if (text := _cell(cells, n))}
        first, last = (_if_a_name(value[kind]) for kind in PREFERRED.values())
        place = _class_name(value, year_kind), value[Kind.TEACHER_EMAIL].lower()
        rows.append(Row(number, texts, year, value[Kind.ID][:100], skip, (first, last), *place))
    return rows


def _class_name(value: dict[Kind, str], year_kind: Kind) -> str:
    """Each year has its own A and B."""
    name = value[Kind.CLASS] or value[Kind.GROUP]
    is_letter = len(name) == 1 and name.isalpha()
    return f"{value[year_kind] if is_letter else ''} {name}".strip()[:60]


def _if_a_name(cell: str) -> str:
    return cell if looks_like_a_name(cell) and fold(cell) not in ("none", "null", "no") else ""


def _unheaded(sheet: Sheet, lines: list[Line]) -> Listing:
    heads = group_names(lines)
    titles, doubtful, lines = split_titles(_as_written(sheet, lines))
    heading = lines.pop(0)[1] if _has_other_headings(lines) else []
    candidates = _candidates(lines, heading)
    # A column of one repeated value, or of M and F, is not names.
    likely = [n for n in candidates if _varies(_column(lines, n))] or candidates
    if not likely:
        raise Unreadable(_("That does not look like a class list: no column holds names."))
    columns = Columns(likely[0])
    whole = sum(" " in cell for cell in _column(lines, likely[0])) * 2 > len(lines)
    surnames = [begin_with_surnames(_column(lines, n)) for n in likely[:3]]
    if surnames[0] and False in surnames:
        columns = Columns(likely[surnames.index(False)], likely[0])
    elif len(likely) > 1 and not whole:
        last = _kinds(heading).get(Kind.LAST)
        left, right = likely[:2]
        columns = Columns(right, left) if last == left else Columns(left, right)
    headings = {number: _cell(heading, number) for number in candidates}
    rows = [replace(row, skip=Skip.MAYBE_TITLE) for row in _rows(doubtful, [], candidates, columns)]
    for row in _rows(lines, heading, candidates, columns):
        rows.append(replace(row, skip=row.skip or Skip.MAYBE_TITLE) if row.number in heads else row)
    if not columns.last:
        columns = whole_names(columns.first, headings, rows)
    sure = len(likely) == 1 and not heading
    return Listing(headings, rows, columns, sure, foreign=bool(heading), titles=titles)


def _as_written(sheet: Sheet, lines: list[Line]) -> list[Line]:
    """Typed text: "Surname, First name" on each line, or many names along one."""

    def all_names(cells: list[str]) -> bool:
        return all(map(looks_like_a_name, cells))

    if len(lines) == 1 and all_names(cells := lines[0][1]):
        full_names = len(cells) == 2 and all(" " in BULLET.sub("", cell) for cell in cells)
        if len(cells) > 2 or full_names:
            return [(lines[0][0], [cell]) for cell in cells]
    numbered = sum(bool(BULLET.match(cells[0])) for _n, cells in lines) * 2 > len(lines)
    starts = [without_asides(cells[0]) for _n, cells in lines if len(cells) > 1]
    # In "Dev Patel, Blue table" the comma follows a whole name.
    after_surnames = sum(" " in start for start in starts) * 3 <= len(starts) * 2
    after_surnames = after_surnames or begin_with_surnames(starts)
    if sheet.separator == "," and (sheet.written or numbered) and after_surnames:
        # What follows the name, such as a birthday, stays in columns of its own.
        return [
            (n, [", ".join(cells[:2]), *cells[2:]] if all_names(cells[:2]) else cells)
            for n, cells in lines
        ]
    return lines


def _has_other_headings(lines: list[Line]) -> bool:
    """A first row of words, where some column under it holds something else."""
    top, body = lines[0][1], lines[1:50]
    if not body or len(top) < 2:
        return False
    if sum(map(bool, map(kind_of, top))) * 2 >= len(top) and _kinds(top).keys() - {Kind.PRIVATE}:
        return True
    return all(looks_like_a_name(cell.replace("_", " ")) for cell in top if cell) and any(
        cell and any(below := _column(body, n)) and not any(map(looks_like_a_name, below))
        for n, cell in enumerate(top, 1)
    )


def _varies(cells: list[str]) -> bool:
    different = {cell for cell in cells if cell}
    letters = all(len(cell) == 1 and cell in "MFmf" for cell in different)
    return not letters and (len(cells) < 3 or len(different) > 1)
