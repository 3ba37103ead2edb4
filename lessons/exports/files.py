"""Writing a sheet as CSV or xlsx, never holding more than a few rows."""

import csv
import io
import re
import tempfile
from collections.abc import Iterator
from datetime import date, time
from functools import lru_cache
from itertools import islice
from typing import IO, Any

from django.http import FileResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header
from xlsxwriter import Workbook

from lessons.exports.csv_text import guarded
from lessons.exports.sheets import Row, Sheet
from sleepingqueens.right_of_way import give_way
from sleepingqueens.server.downloads import stop_if_abandoned

FORMATS = ("xlsx", "csv")
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MOST_ROWS = 1_048_576
_ROWS_A_CHUNK = 500
_WIDTHS = {"child": 20, "child_id": 38, "time_zone": 20, "utc": 22, "families": 34, "Groups": 30}


def download(sheet: Sheet, extension: str, owner: str, day: date) -> StreamingHttpResponse:
    name = file_name(owner, sheet.name, day, extension)
    if extension == "csv":
        response = StreamingHttpResponse(csv_chunks(sheet), content_type="text/csv; charset=utf-8")
        response["Content-Disposition"] = content_disposition_header(True, name) or ""
        return response
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_xlsx(sheet, file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=name, content_type=XLSX)


def file_name(owner: str, what: str, day: date, extension: str) -> str:
    """Of the owner's name, only letters and digits reach a header or a disk."""
    return "-".join([*re.findall(r"[^\W_]+", owner[:40]), what, f"{day}.{extension}"])


def csv_chunks(sheet: Sheet) -> Iterator[bytes]:
    guard = lru_cache(maxsize=2048)(guarded)
    rows = (
        [guard(cell) if isinstance(cell, str) else cell for cell in row] for row in _paced(sheet)
    )
    # Without the mark, Excel reads UTF-8 in the computer's old code page.
    yield ("\ufeff" + ",".join(sheet.columns) + "\r\n").encode()
    while chunk := list(islice(rows, _ROWS_A_CHUNK)):
        text = io.StringIO()
        csv.writer(text).writerows(chunk)
        yield text.getvalue().encode()


def write_xlsx(sheet: Sheet, file: IO[bytes]) -> None:
    # The folder takes the library's scraps away, even after a failure.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        book = Workbook(file, {"constant_memory": True, "tmpdir": folder})
        # Cells formatted as text stay text when somebody edits them.
        as_text = book.add_format({"num_format": "@"})
        as_date = book.add_format({"num_format": "yyyy-mm-dd"})
        as_time = book.add_format({"num_format": "hh:mm:ss"})
        page, number = _new_page(book, sheet), 0
        for row in _paced(sheet):
            number += 1
            if number == MOST_ROWS:
                page, number = _new_page(book, sheet), 1
            for column, cell in enumerate(row):
                if isinstance(cell, date | time):
                    style = as_date if isinstance(cell, date) else as_time
                    page.write_datetime(number, column, cell, style)
                elif isinstance(cell, int | float):
                    page.write_number(number, column, cell)
                elif cell and cell.startswith("<r>"):
                    # The library would copy such text into the file as markup.
                    page.write_rich_string(number, column, cell[0], cell[1], cell[2:], as_text)
                elif cell:
                    page.write_string(number, column, cell, as_text)
        page.autofilter(0, 0, number, len(sheet.columns) - 1)
        book.close()


def _paced(sheet: Sheet) -> Iterator[Row]:
    for row in sheet.rows:
        stop_if_abandoned()
        give_way()
        yield row


def _new_page(book: Any, sheet: Sheet) -> Any:
    earlier = len(book.worksheets())
    page = book.add_worksheet(f"{sheet.name} {earlier + 1}" if earlier else sheet.name)
    bold = book.add_format({"bold": True})
    page.freeze_panes(1, 1)
    for column, heading in enumerate(sheet.columns):
        page.set_column(column, column, _WIDTHS.get(heading, max(len(heading) + 4, 13)))
        page.write_string(0, column, heading, bold)
    return page
