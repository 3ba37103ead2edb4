"""Class lists made for the tests. Every name is made up."""

import io
import zipfile

import xlsxwriter

from lessons.rosters.names import display_names
from lessons.rosters.reader import read_roster
from lessons.rosters.sheets import read_sheets

CLEAN = "First name,Last name\nRenée,Søndergaard\nJean-Luc,O'Hara\nInés,Muñoz\n"
SHOWN = ["Renée S.", "Jean-Luc O.", "Inés M."]


def read(data, encoding=""):
    listing = read_roster(data.encode() if isinstance(data, str) else data, encoding=encoding)
    return listing.read(listing.columns)


def shown(data, encoding=""):
    return display_names([pupil.name for pupil in read(data, encoding)[0]])


def workbook(*sheets, stray=None):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        if stray:
            sheet.write(*stray, "x")
        sheet.write_blank(50_000, 500, None, book.add_format({"bold": True}))
    return file.getvalue()


def opendocument(*tables, before=""):
    """Each table is its XML. Sheets of the style "hidden" are not shown."""
    content = (
        f'{before}<office:document-content><style:style style:name="hidden">'
        '<style:table-properties table:display="false"/></style:style>'
        f"{''.join(tables)}</office:document-content>"
    )
    data = with_part(b"", "mimetype", "application/vnd.oasis.opendocument.spreadsheet")
    return with_part(data, "content.xml", content)


def with_part(data, name, content):
    file = io.BytesIO(data)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def read_rows(data):
    return [row for row in read_sheets(data)[0].rows if row]
