"""Rows of text from a CSV, TSV, text, xlsx or ods file. Its content decides, not its name."""

import codecs
import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from unicodedata import normalize

from django.utils.translation import gettext as _

from lessons.rosters.limits import (
    MOST_BYTES,
    Unreadable,
    a_document,
    check_extent,
    other_format,
    too_big,
)
from lessons.rosters.text_files import decode, not_text
from lessons.rosters.workbooks import read_workbook
from sleepingqueens.right_of_way import give_way

# The earlier wins a tie: a comma is the likeliest to be part of a name.
SEPARATORS = "\t;|,"
SAMPLE_LINES = 60
LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# The joiners are not here: some scripts spell with them.
INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]"
)
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
TERMINAL_CODES = re.compile(r"\x1b\[[\d;]*m|\ufeff")
MARKDOWN_RULES = re.compile(r"^(?:```\w*|\|[-:| ]+)$", re.MULTILINE)
MARKUP = re.compile(rb'\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|\{\s*"|\[\s*[{\["])', re.I)


@dataclass(frozen=True)
class Sheet:
    # Empty rows are kept, so that a row's place is its number in the file.
    rows: list[list[str]]
    separator: str = ""
    # Its commas are followed by spaces, as when somebody writes "Surname, First name".
    written: bool = False
    guessed_encoding: bool = False


def read_sheets(data: bytes, filename: str = "", encoding: str = "") -> list[Sheet]:
    """At least one sheet, and none that is empty."""
    if len(data) > MOST_BYTES:
        raise too_big()
    if data.startswith(b"PK\x03\x04"):
        sheets = [Sheet([_tidy(row) for row in rows]) for rows in read_workbook(data)]
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        # An xls, or an xlsx with a password. Opening an xls builds all its cells, unchecked.
        raise other_format()
    else:
        sheets = [read_text(data, filename, encoding)]
    if sheets := [sheet for sheet in sheets if any(sheet.rows)]:
        return sheets
    raise Unreadable(_("That file is empty."))


def read_text(data: bytes, filename: str, encoding: str) -> Sheet:
    if MARKUP.match(data[:200].removeprefix(codecs.BOM_UTF8)):
        # Some school systems give a web page the name of a spreadsheet.
        if filename.lower().endswith((".xls", ".fods")):
            raise other_format()
        raise a_document()
    text, guessed = decode(data, encoding)
    text = TERMINAL_CODES.sub("", text.rstrip("\x00\x1a"))
    # A stray control character is dirt. Many of them are a picture or a program.
    if len(CONTROLS.findall(text)) > 1 + len(text) // 200:
        raise not_text()
    text = MARKDOWN_RULES.sub("", LINE_END.sub("\n", text))
    if declared := re.match(r'"?sep=([^"\n])"?[^\n]*\n', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = _separator(text, filename)
    typed = separator in "|\t" and (not filename or " | " in text)
    try:
        rows = _split(_speech_marks_escaped(text.rstrip(), separator, typed), separator)
    except csv.Error:
        raise Unreadable(_("That is a document, not a list: its lines are too long.")) from None
    written = separator == "," and text.count(", ") > len(re.findall(r",\w", text))
    return Sheet(rows, separator, written, guessed)


def _speech_marks_escaped(text: str, separator: str, typed: bool) -> str:
    """Quotes are CSV's only round a whole cell and, in `typed` text, one that needs them."""
    end, line = re.escape(separator), r"\n" * (typed and separator == "|")
    needed = rf'(?="[^"{end}\n]*+(?:[{end}\n]|""))' * typed
    quoted = rf'{needed}"(?:[^"{line}]++|"")*+" *(?![^{end}\n])'
    return re.sub(
        rf'(?<![^{end}\n]) *+(?:{quoted}|("[^{end}\n]*))',
        lambda cell: '"{}"'.format(cell[1].replace('"', '""')) if cell[1] else cell[0],
        text,
    )


def _split(text: str, separator: str) -> list[list[str]]:
    rows, filled = [], 0
    for cells in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True):
        row = cells and _tidy(cells)
        filled += bool(row)
        check_extent(filled, len(row))
        rows.append(row)
    return rows


def _separator(text: str, filename: str) -> str:
    """The one that most lines hold equally many of."""
    unquoted = re.sub(r'"[^"]*"', "x", text[:200_000])
    lines = [line for line in unquoted.split("\n") if line.strip()][:SAMPLE_LINES]

    def agreement(separator: str) -> float:
        counts = Counter(line.count(separator) for line in lines if separator in line)
        return (max(counts.values(), default=0) + counts.total()) * (0.6 if separator == "," else 1)

    usual = "\t" if filename.lower().endswith(".tsv") else ","
    return max(filter(agreement, SEPARATORS), key=agreement, default=usual)


def _tidy(cells: list[str]) -> list[str]:
    give_way()
    row = [cell and " ".join(normalize("NFC", INVISIBLE.sub("", cell)).split()) for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row
