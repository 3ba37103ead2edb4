"""Putting a sheet's columns in the deck's own order, by their English or Spanish headings."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from django.utils.translation import gettext as _

from lessons.rosters.limits import Unreadable
from lessons.rosters.loose_text import fold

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
    # About the card, and never one of its choices.
    NOTE = auto()


NUMBER = r"(?:\d|[a-f])"
HEADINGS = {
    Kind.QUESTION: r"questions?(?:text)?|q|prompt|preguntas?|enunciado",
    Kind.RIGHT: r"(?:right|correct)(?:answer|choice|option)s?|answerkey"
    r"|(?:respuesta|opcion|alternativa)s?correctas?",
    Kind.ANSWER: r"right|correct|answers?|solution|key|correct[ao]|respuestas?|solucion|clave",
    Kind.WRONG: r".*(?:wrong|incorrect|distractor|erronea|falsa|equivocada).*"
    r"|(?:other|otr[ao]|fake|false|foil|decoy)(?:answer|choice|option|opcion)?\d",
    Kind.OPTION: rf"(?:option|choice|opcion|alternativa){NUMBER}?|(?:answer|respuesta)?{NUMBER}",
    Kind.REASON: r"reasons?|why|explanation|feedback|razon|motivo|porque|explicacion|justificacion",
    Kind.NOTE: r"(?:sub)?topics?|subject|category|theme|unit|lesson|chapter|week|level|difficulty"
    r"|grade|year|tags?|type|points?|marks?|time(?:limit)?|notes?|comments?|hint|source|image|id"
    r"|tema|asignatura|materia|categoria|unidad|nivel|dificultad|curso|tipo|puntos|notas?|pista",
}
# Unlike "wrong" alone, these are no card's choice.
PLAINLY_WRONG = re.compile(
    r"distractor.*|(?:other|otr[ao])\d|(?:wrong|incorrect[ao]?)(?:\d|(?:answer|choice|option)s?\d?)"
    r"|(?:respuesta|opcion)(?:e?s)?(?:incorrecta|erronea|falsa)s?\d?"
)


def has_headings(rows: Sequence[Row]) -> bool:
    return any(map(_names_columns, rows[:NEAR_THE_CORNER]))


def heading_places(rows: Sequence[Row]) -> list[int]:
    """A card may be made of heading words, so less is asked of the top row than of the rest."""
    top = next((place for place, row in enumerate(rows) if not _is_title(row)), len(rows))
    places = [
        place
        for place, row in enumerate(rows)
        if _names_columns(row) or (row == rows[min(top, place)] and place >= top and _may_head(row))
    ]
    if all(place > top for place in places):
        # Such as "Question, Answer" over three columns, or "Questions" alone.
        short = [place for place, row in enumerate(rows[:top]) if row and _kind_of(row[0])]
        return [place for place in short if _may_head(rows[place])][-1:] + places
    return places


def in_order(rows: Sequence[Row]) -> tuple[list[Row], list[str]]:
    """The rows as question, answer, three wrong choices and reason, and the headings left out.

    Titles and headings become empty rows, so that every row keeps its number.
    """
    starts = heading_places(rows)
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


def _kinds_in(row: Row) -> list[Kind | None]:
    """Nothing for a card whose question is about these very words."""
    if any(cell.endswith("?") and _kind_of(cell) is None for cell in row):
        return []
    return [_kind_of(cell) for cell in row[:NEAR_THE_CORNER] if cell]


def _names_columns(row: Row) -> bool:
    """Whether it is a row of headings wherever it stands."""
    kinds = _kinds_in(row)
    choices = Kind.WRONG in kinds or Kind.OPTION in kinds
    if Kind.RIGHT in kinds:
        return choices or Kind.QUESTION in kinds
    return kinds.count(Kind.QUESTION) == 1 and Kind.ANSWER in kinds and (choices or len(kinds) == 2)


def _may_head(row: Row) -> bool:
    """Whether it is a row of headings if no card stands above it."""
    kinds, words = _kinds_in(row), [fold(cell) for cell in row if cell]
    if not kinds:
        return False
    wrong = [word for word, kind in zip(words, kinds, strict=False) if kind == Kind.WRONG]
    if any(map(PLAINLY_WRONG.fullmatch, words[2:])) or len(set(wrong)) < len(wrong):
        return True
    # A word beside its translation, as in "pregunta, question, answer".
    if kinds[0] in (Kind.QUESTION, Kind.ANSWER) and kinds[1:2] == kinds[:1]:
        return False
    if kinds[0] == Kind.QUESTION:
        return words[0] != "q" or any(kinds[1:])
    return len(kinds) > 3 and Kind.QUESTION in kinds and Kind.ANSWER in kinds


def _is_title(row: Row) -> bool:
    filled = [cell for cell in row if cell]
    return len(filled) < 3 and not any("?" in cell for cell in filled)


def _table(heading: Row, body: Sequence[Row]) -> tuple[list[Row], list[str]]:
    width = max(2, *map(len, [heading, *body]))
    heading, *body = ([*row, *[""] * (width - len(row))] for row in [heading, *body])
    kinds = [_kind_of(cell) for cell in heading]
    if [fold(cell) for cell in heading[:2]] == ["q", "a"] and kinds.count(Kind.OPTION) == 1:
        kinds[1] = Kind.ANSWER

    def columns(*wanted: Kind) -> list[int]:
        return [n for kind in wanted for n in range(width) if kinds[n] == kind]

    unknown = [n for n in range(width) if heading[n] and kinds[n] is None]
    options = columns(Kind.OPTION)
    answers = columns(Kind.RIGHT, Kind.ANSWER) or ([] if options or kinds[1] else [1])
    if not answers:
        raise Unreadable(_("No column is headed “Right answer”. Add one."))
    questions = columns(Kind.QUESTION) or [
        n for n in unknown + columns(Kind.NOTE) if n == answers[0] - 1
    ]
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
