"""Reading an ods file's sheets. One tag can stand for a million cells, so each is counted first.

The library that reads xlsx would build them all before any limit could be checked.
"""

from xml.parsers import expat

from lessons.rosters.limits import MOST_SHEETS, MOST_UNPACKED_BYTES, check_extent, too_big_unpacked

MEDIA_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
# About what a cell's tags would take if it were written out.
CELL_COST = 20
CELLS = ("table:table-cell", "table:covered-table-cell")
SPACES = ("text:p", "text:s", "text:tab", "text:line-break")


def read_spreadsheet(content: bytes) -> list[list[list[str]]]:
    """The rows of each visible sheet in `content.xml`, with cells as they are shown."""
    reader = _Reader()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler = reader.start
    parser.EndElementHandler = reader.end
    parser.CharacterDataHandler = reader.add_text
    parser.Parse(content, True)
    return reader.sheets


def _refuse_doctype(*_declaration: object) -> None:
    raise ValueError("A spreadsheet declares no entities")


class _Reader:
    def __init__(self) -> None:
        self.sheets: list[list[list[str]]] = []
        self.rows: list[list[str]] = []
        self.cells: list[str] = []
        self.text: list[str] = []
        self.style = ""
        self.hidden_styles: set[str] = set()
        self.row = self.column = self.characters = 0
        self.row_repeats = self.cell_repeats = 1
        # How deep we are in what is not read: a hidden sheet, a comment or a drawing.
        self.aside = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self.aside or tag == "office:annotation" or tag.startswith("draw:"):
            self.aside += 1
        elif tag == "style:style":
            self.style = attributes.get("style:name", "")
        elif tag == "style:table-properties" and attributes.get("table:display") == "false":
            self.hidden_styles.add(self.style)
        elif tag == "table:table":
            hidden = attributes.get("table:style-name") in self.hidden_styles
            self.aside = int(hidden or len(self.sheets) == MOST_SHEETS)
            self.rows, self.row = [], 0
        elif tag == "table:table-row":
            self.cells, self.column = [], 0
            self.row_repeats = max(int(attributes.get("table:number-rows-repeated", 1)), 1)
        elif tag in CELLS:
            self.text = []
            self.cell_repeats = max(int(attributes.get("table:number-columns-repeated", 1)), 1)
        elif tag in SPACES:
            self.text.append(" ")

    def add_text(self, text: str) -> None:
        if not self.aside:
            self.text.append(text)

    def end(self, tag: str) -> None:
        if self.aside:
            self.aside -= 1
        elif tag in CELLS:
            self._end_cell()
        elif tag == "table:table-row":
            if self.cells:
                check_extent(self.row + self.row_repeats, 0)
                self.rows += [[]] * (self.row - len(self.rows)) + [self.cells] * self.row_repeats
            self.cells, self.column = [], 0
            self.row += self.row_repeats
        elif tag == "table:table" and self.rows:
            self.sheets.append(self.rows)
            self.rows, self.row = [], 0

    def _end_cell(self) -> None:
        text, self.text = "".join(self.text).strip(), []
        if text:
            check_extent(self.row + self.row_repeats, self.column + self.cell_repeats)
            self.characters += (len(text) + CELL_COST) * self.cell_repeats * self.row_repeats
            if self.characters > MOST_UNPACKED_BYTES:
                raise too_big_unpacked()
            self.cells += [""] * (self.column - len(self.cells)) + [text] * self.cell_repeats
        self.column += self.cell_repeats
