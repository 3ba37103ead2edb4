"""The rows above a list that has no headings to say where it begins."""

from collections import Counter

from lessons.rosters.cells import looks_like_a_title, why_not_a_pupil
from lessons.rosters.name_columns import Skip, Skipped
from lessons.rosters.names import BULLET, without_asides

# A row's number in the file, and its cells.
Line = tuple[int, list[str]]
MOST_DOUBTFUL = 2


def split_titles(lines: list[Line]) -> tuple[list[Skipped], list[Line], list[Line]]:
    """The titles, the lines that may be a title or a child, and the list under them."""
    titles: list[Skipped] = []
    doubtful: list[Line] = []
    lines = list(lines)
    while len(lines) > 1:
        if _is_title(lines):
            number, cells = lines.pop(0)
            text = _first(cells)
            titles.append(Skipped(number, text, why_not_a_pupil(text) or Skip.NOT_A_PUPIL))
        elif len(doubtful) < MOST_DOUBTFUL and _may_be_title(lines, topmost=not titles):
            doubtful.append(lines.pop(0))
        else:
            break
    return titles, doubtful, lines


def group_names(lines: list[Line]) -> set[int]:
    """The numbers of one-word rows, if each of them heads a block of full names."""
    numbers = {number for number, _cells in lines}
    words = {n for n, cells in lines if " " not in without_asides(" ".join(cells))}
    heads = {n for n in words if n - 1 not in numbers and n + 1 in numbers}
    return heads if heads == words and len(heads) > 1 else set()


def _is_title(lines: list[Line]) -> bool:
    """Whether the first line stands apart from the list under it."""
    cells, rest = lines[0][1], lines[1:50]
    filled = [cell for cell in cells if cell]
    width = Counter(sum(map(bool, row)) for _n, row in rest).most_common(1)[0][0]
    if len(filled) > 1:
        return len(filled) != width and looks_like_a_title(filled[0]) and not filled[0].isdigit()
    text = filled[0]
    others = [_first(row) for _n, row in rest]
    if looks_like_a_title(text) or why_not_a_pupil(text):
        return True
    if not BULLET.match(text) and all(BULLET.match(other) for other in others[-2:]):
        return True
    one_word = " " not in text and all(" " in other for other in others)
    return _above_a_gap(lines) and (width > 1 or one_word)


def _may_be_title(lines: list[Line], *, topmost: bool) -> bool:
    """Words that could be a name, in a shape or a place that no other name has."""
    cells, rest = lines[0][1], [row for _n, row in lines[1:50]]
    if sum(map(bool, cells)) > 1 or BULLET.match(_first(cells)) or len(rest) < 2:
        return False
    if _above_a_gap(lines) or all(sum(map(bool, row)) > 1 for row in rest):
        return True
    # A school's name, above "Year 3".
    if topmost and why_not_a_pupil(" ".join(rest[0]).strip()) == Skip.NOT_A_PUPIL:
        return True
    one_word = " " not in without_asides(_first(cells))
    return one_word and len(rest) > 2 and all(" " in without_asides(_first(row)) for row in rest)


def _above_a_gap(lines: list[Line]) -> bool:
    """An empty row follows the first line, and no other."""
    number, *rest = (number for number, _cells in lines[:50])
    return rest[0] > number + 1 and rest[-1] - rest[0] == len(rest) - 1 > 0


def _first(cells: list[str]) -> str:
    return next(filter(None, cells))
