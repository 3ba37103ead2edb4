"""Rows of text from a CSV, TSV, text, xlsx or ods file. Its content decides, not its name."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from unicodedata import normalize

from django.utils.translation import gettext as _

from .decoding import decode
from .limits import MOST_BYTES, Unreadable, a_document, check_extent, other_format, too_big
from .workbooks import read_workbook

__all__ = ["Sheet", "Unreadable", "read_sheets"]

# The earlier wins a tie: a comma is the likeliest to be part of a name.
SEPARATORS = "\t;|,"
SAMPLE_LINES = 60
LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# The joiners are not here: some scripts spell with them.
INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]"
)
MARKDOWN_RULES = re.compile(r"^(?:```\w*|\|[-:| ]+)$", re.MULTILINE)
MARKUP = re.compile(r"\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|\{\s*\"|\[\s*[{\[\"])", re.I)


@dataclass(frozen=True)
class Sheet:
    # Empty rows are kept, so that a row's place is its number in the file.
    rows: list[list[str]]
    separator: str = ""
    # Its commas are followed by spaces, as when somebody writes "Surname, First name".
    written: bool = False
    guessed_encoding: bool = False


def read_sheets(data: bytes, filename: str = "") -> list[Sheet]:
    """At least one sheet, and none that is empty."""
    if len(data) > MOST_BYTES:
        raise too_big()
    if data.startswith(b"PK\x03\x04"):
        sheets = [Sheet([_tidy(row) for row in rows]) for rows in read_workbook(data)]
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        # An xls, or an xlsx with a password. Opening an xls builds all its cells, unchecked.
        raise other_format()
    else:
        sheets = [_read_text(data, filename)]
    if sheets := [sheet for sheet in sheets if any(sheet.rows)]:
        return sheets
    raise Unreadable(_("That file is empty."))


def _read_text(data: bytes, filename: str) -> Sheet:
    if MARKUP.match(data[:200].decode("utf-8-sig", "replace")):
        # Some school systems give a web page the name of a spreadsheet.
        if filename.lower().endswith((".xls", ".fods")):
            raise other_format()
        raise a_document()
    text, guessed = decode(data)
    text = LINE_END.sub("\n", text)
    text = MARKDOWN_RULES.sub("", text)
    if declared := re.match(r'"?sep=(.)"?[^\n]*\n', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = _separator(text, filename)
    try:
        rows = _split(text, separator, csv.QUOTE_MINIMAL)
    except csv.Error:
        # A quote left open would swallow the rows after it.
        try:
            rows = _split(text, separator, csv.QUOTE_NONE)
        except csv.Error:
            raise Unreadable(_("That is a document, not a list: its lines are too long.")) from None
    written = separator == "," and text.count(", ") > len(re.findall(r",\w", text))
    return Sheet(rows, separator, written, guessed)


def _split(text: str, separator: str, quoting: int) -> list[list[str]]:
    lines = io.StringIO(text.rstrip())
    rows, filled = [], 0
    literal = quoting == csv.QUOTE_NONE
    if not literal and text.count('"') % 2:
        raise csv.Error
    for cells in csv.reader(
        lines,
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
    ):
        row = cells and _tidy([cell.strip('"') for cell in cells] if literal else cells)
        filled += bool(row)
        check_extent(filled, len(row))
        rows.append(row)
    return rows


def _separator(text: str, filename: str) -> str:
    """The one that most lines hold equally many of."""
    unquoted = re.sub(r'"[^"]*"', "", text[:200_000])
    lines = [line for line in unquoted.split("\n") if line.strip()][:SAMPLE_LINES]

    def agreement(separator: str) -> float:
        counts = Counter(line.count(separator) for line in lines if separator in line)
        return (max(counts.values(), default=0) + counts.total()) * (0.6 if separator == "," else 1)

    best = max(SEPARATORS, key=agreement)
    if agreement(best):
        return best
    return "\t" if filename.lower().endswith(".tsv") else ","


def _tidy(cells: list[str]) -> list[str]:
    row = [cell and " ".join(normalize("NFC", INVISIBLE.sub("", cell)).split()) for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row
