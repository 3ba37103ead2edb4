from pathlib import Path

import pytest

from lessons.rosters.limits import Unreadable
from lessons.rosters.sheets import read_sheets
from tests.lessons.rosters.files import SHOWN, opendocument, read, read_rows, shown, with_part

# Saved by LibreOffice: a hidden sheet, then a merged title, an empty row and a commented name.
SAVED = (Path(__file__).parent / "herons.ods").read_bytes()


def cell(text="", times=1):
    return (
        f'<table:table-cell table:number-columns-repeated="{times}">'
        f"<text:p>{text}</text:p></table:table-cell>"
    )


def row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def table(*rows):
    return f"<table:table>{''.join(rows)}</table:table>"


def test_a_saved_file_gives_its_visible_pupils_with_their_row_numbers():
    assert shown(SAVED) == SHOWN
    assert [(pupil.row, pupil.school_year) for pupil in read(SAVED)[0]] == [(4, 3), (5, 3), (6, 2)]


def test_repeats_are_written_out_and_empty_ones_cost_nothing():
    data = opendocument(
        table(
            row(cell(), times=2),
            row(cell(times=2), cell("a<text:s/>b", 2), cell(times=16_000), times=2),
            row(cell(times=16_384), times=1_000_000),
        )
    )
    assert read_sheets(data)[0].rows == [[], [], *[["", "", "a b", "a b"]] * 2]


def test_a_sheet_at_the_limits_is_read():
    rows = read_rows(opendocument(table(row(cell("x", 200), times=2000))))
    assert (len(rows), len(rows[-1])) == (2000, 200)


REFUSED = {
    "2,000 rows": opendocument(table(row(cell("x"), times=10**12))),
    "than 2,000 rows": opendocument(table(row(cell(), times=2000), row(cell("x")))),
    "200 columns": opendocument(table(row(cell("x", 10**12)))),
    "than 200 columns": opendocument(table(row(cell(times=200), cell("x")))),
    "20 MB unpacked": opendocument(table(row(cell("x" * 1000, 200), times=2000))),
    "damaged": opendocument(table(row(cell("x", "many")))),
    "is damaged": opendocument(table(row(cell("&a;"))), before='<!DOCTYPE a [<!ENTITY a "b">]>'),
    "no password": with_part(opendocument(), "META-INF/manifest.xml", "<encryption-data/>"),
    "is empty": opendocument(table(row(cell()))),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Unreadable, match=cause):
        read_rows(REFUSED[cause])
