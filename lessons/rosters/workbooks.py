"""Reading an xlsx file, once it is known to be small enough to read."""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from django.utils.translation import gettext as _

from .limits import MOST_UNPACKED_BYTES, Unreadable, check_extent, too_big_unpacked

REFERENCE = re.compile(r"([A-Za-z]{1,7})(\d{1,10})")


def read_workbook(data: bytes) -> list[list[list[str]]]:
    """The rows of each visible sheet."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        _check(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets = []
        for name in shown:
            rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            if rows := [[_text(cell) for cell in row] for row in rows]:
                sheets.append(rows)
            # Empty cells cost memory too, and nobody's list is on the tenth sheet.
            if len(sheets) == 10:
                break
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
    return sheets


def _check(data: bytes) -> None:
    """The reader makes room for every cell up to the furthest, so one stray cell takes 1 GB."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise too_big_unpacked()
        if "xl/workbook.xml" not in archive.namelist():
            raise Unreadable(_("That file is not an xlsx workbook. Save it as xlsx or CSV."))
        for part in archive.infolist():
            with archive.open(part) as file:
                content = file.read(part.file_size)
            if b"sheetData" in content:
                _Extent().check(content)


class _Extent:
    """Follows a sheet's cells. Those that are formatted but empty do not count."""

    def __init__(self) -> None:
        self.row = self.column = 0

    def check(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.Parse(content, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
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


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell)
