"""Cards from the rows of a spreadsheet, and back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from lessons.decks.cards import DeckCard
from lessons.decks.columns import MOST_WRONG_CHOICES, Row, has_headings, heading_places, ordered_row
from lessons.rosters.sheets import Sheet, read_sheets

MOST_CARDS = 500
LONGEST_SENTENCE = 200
LONGEST_CHOICE = 80


@dataclass
class Reading:
    cards: list[DeckCard] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def sheet_of_file(data: bytes, filename: str, encoding: str = "") -> Sheet:
    """Blank rows are kept, so that a problem's row number is the spreadsheet's."""
    sheets = read_sheets(data, filename, encoding)
    return next((sheet for sheet in sheets if has_headings(sheet.rows)), sheets[0])


def rows_of_text(text: str) -> list[Row]:
    """Questions are full of commas, so a bar or a tab is taken for the separator if present."""
    if not text.strip():
        return []
    separator = next((each for each in "\t|" if each in text), None)
    if separator is None:
        return sheet_of_file(text.encode(), "", "utf_8").rows
    if separator == "\t" and "|" in text.lstrip().partition("\n")[0]:
        # Spreadsheet rows pasted under lines that are already written with bars.
        text, separator = text.replace("\t", "|"), "|"
    return sheet_of_file(f"sep={separator}\n{text}".encode(), "", "utf_8").rows[1:]


def text_of(rows: Iterable[Row]) -> str:
    def quoted(cell: str) -> str:
        left_open = cell.startswith('"') and cell.count('"') % 2
        needed = left_open or '""' in cell or "|" in cell
        return '"{}"'.format(cell.replace('"', '""')) if needed else cell

    return "\n".join(" | ".join(map(quoted, row)) for row in rows)


def rows_of_cards(cards: Iterable[DeckCard]) -> list[Row]:
    """Under headings, if a card would otherwise be taken for them."""
    rows = [row_of(card) for card in cards]
    if heading_places(rows):
        return [
            [_("Question"), _("Right answer"), *[_("Wrong choice")] * MOST_WRONG_CHOICES],
            *rows,
        ]
    return rows


def row_of(card: DeckCard) -> Row:
    return ordered_row(card.question, card.answer, card.choices[1:], card.reason)


def read_cards(rows: Sequence[Row]) -> Reading:
    """From rows that are `in_order`."""
    reading = Reading()
    numbered = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
    reason_column = 2 + MOST_WRONG_CHOICES
    for number, row in numbered:
        question, answer = [*row, ""][:2]
        wrong = [cell for n, cell in enumerate(row) if cell and n > 1 and n != reason_column]
        card = DeckCard(question, (answer, *wrong), "".join(row[reason_column : reason_column + 1]))
        if problem := _problem(card):
            line = _("Row %(number)d: %(problem)s") % {"number": number, "problem": problem}
            reading.problems.append(line)
        else:
            reading.cards.append(card)
    if not numbered:
        reading.problems.append(_("Add at least one question."))
    if len(numbered) > MOST_CARDS:
        reading.problems.append(_("A deck holds at most %(most)d cards.") % {"most": MOST_CARDS})
    return reading


def _problem(card: DeckCard) -> str:
    if not card.question:
        return _("There is no question.")
    if not any(card.choices):
        return _("There are no choices. If this is a title, take it out.")
    if not card.answer:
        return _("There is no right answer.")
    if len(card.choices) == 1:
        return _("There is only one choice. Add a wrong one.")
    if len(card.choices) > 1 + MOST_WRONG_CHOICES:
        return _("There are more than three wrong choices.")
    if len(set(card.choices)) < len(card.choices):
        return _("Two choices are the same.")
    if max(len(card.question), len(card.reason)) > LONGEST_SENTENCE:
        return _("Keep the question and the reason to %(most)d characters each.") % {
            "most": LONGEST_SENTENCE
        }
    if max(map(len, card.choices)) > LONGEST_CHOICE:
        return _("Keep each choice to %(most)d characters.") % {"most": LONGEST_CHOICE}
    return ""
