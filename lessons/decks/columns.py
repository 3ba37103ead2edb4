"""Putting a sheet's columns in the deck's own order, by their English or Spanish headings."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from django.utils.translation import gettext as _

from lessons.rosters.folding import fold
from lessons.rosters.limits import Unreadable

MOST_WRONG_CHOICES = 3
NEAR_THE_CORNER = 30
PLACES = {"a": 0, "b": 1, "c": 2, "d": 3, "1": 0, "2": 1, "3": 2, "4": 3}
# With the slips that a column of places may hold, such as E or "1, 3".
PLACE_LIKE = re.compile(r"[a-e1-5](?:[,; ]+[a-e1-5])*[.)]?", re.IGNORECASE)

Row = list[str]


class Kind(Enum):
    QUESTION = auto()
    RIGHT = auto()
    # Less sure than RIGHT: true-or-false cards have these words for choices.
    ANSWER = auto()
    WRONG = auto()
    # Right or wrong, as the answer's column says.
    OPTION = auto()
    REASON = auto()


NUMBER = r"(?:\d|[a-f])"
HEADINGS = {
    Kind.QUESTION: r"questions?(?:text)?|prompt|preguntas?|enunciado",
    Kind.RIGHT: r"(?:right|correct)(?:answer|choice|option)s?|answerkey"
    r"|(?:respuesta|opcion|alternativa)s?correctas?",
    Kind.ANSWER: r"right|correct|answers?|solution|key|correct[ao]|respuestas?|solucion|clave",
    Kind.WRONG: r".*(?:wrong|incorrect|distractor|erronea|falsa|equivocada).*",
    Kind.OPTION: rf"(?:option|choice|opcion|alternativa){NUMBER}?|(?:answer|respuesta)?{NUMBER}",
    Kind.REASON: r"reasons?|why|explanation|feedback|razon|motivo|porque|explicacion|justificacion",
}


def has_headings(rows: Sequence[Row]) -> bool:
    return any(map(_is_heading, rows[:NEAR_THE_CORNER]))


def in_order(rows: Sequence[Row]) -> tuple[list[Row], list[str]]:
    """The rows as question, answer, three wrong choices and reason, and the headings left out.

    Titles and headings become empty rows, so that every row keeps its number.
    """
    starts = [place for place, row in enumerate(rows) if _is_heading(row)]
    top = next((place for place, row in enumerate(rows) if any(row)), None)
    if not starts and top is not None and re.fullmatch(HEADINGS[Kind.QUESTION], fold(rows[top][0])):
        starts = [top]
    if not starts:
        return list(rows), []
    # Cards may stand above the headings, when a sheet is pasted under a deck's own lines.
    ordered = [[] if _is_title(row) else row for row in rows[: starts[0]]]
    left_out: list[str] = []
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        body, unused = _table(rows[start], rows[start + 1 : end])
        ordered += [[], *body]
        left_out += unused
    return ordered, list(dict.fromkeys(left_out))


def ordered_row(question: str, answer: str, wrong: Sequence[str], reason: str) -> Row:
    """A reason goes after the last column that a choice can have."""
    wrong = [choice for choice in wrong if choice]
    if not reason and len(wrong) <= MOST_WRONG_CHOICES:
        return [question, answer, *wrong]
    first = [*wrong, *[""] * MOST_WRONG_CHOICES][:MOST_WRONG_CHOICES]
    return [question, answer, *first, reason, *wrong[MOST_WRONG_CHOICES:]]


def _kind_of(heading: str) -> Kind | None:
    if len(heading) > 100:
        return None
    key = fold(re.sub(r"\(.*?\)| - .*", "", heading))
    return next((kind for kind, words in HEADINGS.items() if re.fullmatch(words, key)), None)


def _is_heading(row: Row) -> bool:
    # A card's question may be about these very words.
    if any(cell.endswith("?") and _kind_of(cell) != Kind.REASON for cell in row):
        return False
    kinds = {_kind_of(cell) for cell in row[:NEAR_THE_CORNER] if cell}
    if Kind.QUESTION in kinds:
        return bool(kinds & {Kind.RIGHT, Kind.ANSWER})
    return Kind.RIGHT in kinds and bool(kinds & {Kind.WRONG, Kind.OPTION})


def _is_title(row: Row) -> bool:
    filled = [cell for cell in row if cell]
    return len(filled) < 3 and not any("?" in cell for cell in filled)


def _table(heading: Row, body: Sequence[Row]) -> tuple[list[Row], list[str]]:
    width = max(2, *map(len, [heading, *body]))
    heading, *body = ([*row, *[""] * (width - len(row))] for row in [heading, *body])
    kinds = [_kind_of(cell) for cell in heading]

    def columns(*wanted: Kind) -> list[int]:
        return [n for kind in wanted for n in range(width) if kinds[n] == kind]

    unknown = [n for n in range(width) if heading[n] and kinds[n] is None]
    options = columns(Kind.OPTION)
    answers = columns(Kind.RIGHT, Kind.ANSWER) or ([] if options or kinds[1] else [1])
    if not answers:
        raise Unreadable(_("No column is headed “Right answer”. Add one."))
    questions = columns(Kind.QUESTION) or [n for n in unknown if n == answers[0] - 1]
    if not questions:
        raise Unreadable(_("No column is headed “Question”. Add one."))
    question, answer = questions[0], answers[0]
    unheaded = [n for n in range(question, width) if not heading[n]]
    sixth = [n for n in unheaded if n == question + 2 + MOST_WRONG_CHOICES]
    reason = (columns(Kind.REASON) or sixth)[:1]
    wrong = columns(Kind.WRONG, Kind.OPTION) or [n for n in unknown + answers if n > answer]
    wrong = sorted({*wrong, *unheaded} - {question, answer, *reason})
    used = {question, answer, *reason, *wrong}
    body = [row if any(row[n] for n in used) else [] for row in body]
    by_place = _names_places([row for row in body if row and row[answer]], answer, options)

    def arranged(row: Row) -> Row:
        right = _option_named(row, answer, options) if by_place else None
        if right is None:
            right = next((n for n in options if row[n] == row[answer]), answer)
        others = [row[n] for n in wrong if n != right]
        return ordered_row(row[question], row[right], others, "".join(row[n] for n in reason))

    left_out = [heading[n] for n in range(width) if heading[n] and n not in used]
    return [row and arranged(row) for row in body], left_out


def _option_named(row: Row, answer: int, options: list[int]) -> int | None:
    place = PLACES.get(row[answer].rstrip(".)").lower(), len(options))
    return options[place] if place < len(options) and row[options[place]] else None


def _names_places(rows: list[Row], answer: int, options: list[int]) -> bool:
    """Whether the answer's column says which option is right, by its letter or number."""
    if not options or not rows:
        return False
    named = [_option_named(row, answer, options) for row in rows]
    spelt_out = [any(row[n] == row[answer] for n in options) for row in rows]
    if all(spelt_out):
        agree = all(
            n is not None and row[n] == row[answer] for row, n in zip(rows, named, strict=True)
        )
        if None in named or agree:
            return False
    elif None not in named:
        return True
    elif not any(spelt_out) and sum(
        bool(PLACE_LIKE.fullmatch(row[answer])) for row in rows
    ) * 2 <= len(rows):
        # The options are the wrong choices.
        return False
    # A wrong guess here would tell a child that a right answer is wrong.
    raise Unreadable(
        _(
            "It is not clear which choice each right answer means. "
            "Give its letter, A to D, in every row, or head the other choices “Wrong”."
        )
    )
