"""Reading an xlsx or ods file, once it is known to be small enough to read."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from xml.parsers import expat

from django.utils.translation import gettext as _

from lessons.rosters.limits import (
    MOST_SHEETS,
    MOST_UNPACKED_BYTES,
    Unreadable,
    a_document,
    check_extent,
    other_format,
    too_big_unpacked,
)
from lessons.rosters.opendocument import MEDIA_TYPE, read_spreadsheet
from sleepingqueens.right_of_way import give_way

REFERENCE = re.compile(r"([A-Za-z]{1,7})(\d{1,10})")


def read_workbook(data: bytes) -> list[list[list[str]]]:
    """The rows of each visible sheet."""
    from python_calamine import CalamineError

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise too_big_unpacked()
            parts = [(part.filename, _content(archive, part)) for part in archive.infolist()]
        named = {name.lower(): content for name, content in parts}
        if named.get("mimetype", b"").startswith(MEDIA_TYPE):
            if b"encryption-data" in named.get("meta-inf/manifest.xml", b""):
                raise other_format()
            return read_spreadsheet(named["content.xml"])
        if "word/document.xml" in named or named.get("mimetype", b"").endswith(b".text"):
            raise a_document()
        # The library would read these other kinds of workbook too, past the checks.
        if "xl/workbook.xml" not in named or named.keys() & {"xl/workbook.bin", "content.xml"}:
            raise other_format()
        _check(parts)
        return _read_xlsx(data)
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        LookupError,
        OSError,
        OverflowError,
        RuntimeError,
        ValueError,
    ):
        raise Unreadable(_("That workbook is damaged. Save it again as xlsx or CSV.")) from None


def _content(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    with archive.open(part) as file:
        return file.read(part.file_size)


def _read_xlsx(data: bytes) -> list[list[list[str]]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    sheets = []
    for name in shown:
        rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        if texts := [_texts(row) for row in rows]:
            sheets.append(texts)
        if len(sheets) == MOST_SHEETS:
            break
    return sheets


def _texts(row: Sequence[object]) -> list[str]:
    give_way()
    return [_text(cell) for cell in row]


def _check(parts: list[tuple[str, bytes]]) -> None:
    """The reader makes room for every cell up to the furthest, so one stray cell takes 1 GB.

    It also copies a shared text into each cell that uses it.
    """
    texts = _SharedTexts()
    for name, content in parts:
        if "sharedstrings" in name.lower() or b"sheetData" in content:
            _Extent(texts).check(content)
    if sum(size * texts.uses[n] for n, size in texts.sizes.items()) > MOST_UNPACKED_BYTES:
        raise too_big_unpacked()


@dataclass
class _SharedTexts:
    # Both by the text's number.
    sizes: Counter[int] = field(default_factory=Counter)
    uses: Counter[int] = field(default_factory=Counter)


class _Extent:
    """Follows a part's cells and texts. Cells that are formatted but empty do not count."""

    def __init__(self, texts: _SharedTexts) -> None:
        self.row = self.column = self.text_number = 0
        self.texts = texts
        self.shares = False
        self.text: list[str] = []

    def check(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self.text.append
        parser.Parse(content, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag in ("si", "v"):
            self.text.clear()
        elif tag == "c":
            self.shares = attributes.get("t") == "s"
        if tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "c" and "r" not in attributes:
            self.column += 1
        elif tag == "c":
            if not (place := REFERENCE.fullmatch(attributes["r"])):
                raise ValueError("Not a cell reference")
            self.row, self.column = int(place[2]), 0
            for letter in place[1].upper():
                self.column = self.column * 26 + ord(letter) - ord("A") + 1
        elif tag in ("v", "is"):
            check_extent(self.row, self.column)

    def _end(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "si":
            self.texts.sizes[self.text_number] += sum(map(len, self.text))
            self.text_number += 1
        elif tag == "v" and self.shares:
            self.texts.uses[int("".join(self.text) or 0)] += 1
        if tag in ("si", "v"):
            self.text.clear()


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, float):
        # As a spreadsheet shows it: 0.1 + 0.2 is 0.3.
        return f"{cell:.15g}"
    return str(cell)
