import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.rosters.encoding_field import ENCODINGS
from lessons.rosters.limits import Unreadable
from lessons.rosters.name_columns import Columns, Skip
from lessons.rosters.reader import read_roster
from tests.lessons.rosters.files import CLEAN, SHOWN, read, read_rows, shown, with_part, workbook

ROWS = [line.split(",") for line in CLEAN.splitlines()]
BODY = CLEAN.partition("\n")[2]


def each(pattern, heading=""):
    lines = [pattern.format(n=n, first=a, last=b) for n, (a, b) in enumerate(ROWS[1:], 1)]
    return "\n".join([heading, *lines])


SAME_PUPILS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", " | "),
    "spaces after commas": CLEAN.replace(",", ", "),
    "declared separator": "sep=;\n" + CLEAN.replace(",", ";"),
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "quoted": each('"{first}","{last}"', '"First name","Last name"'),
    "a quote left open": CLEAN.replace("Jean", '"Jean'),
    **{
        encoding: CLEAN.encode(encoding) for encoding in ["utf-8-sig", "utf-16", "utf-32", "cp1252"]
    },
    "loose accents": unicodedata.normalize("NFD", CLEAN),
    "odd spaces": CLEAN.replace(",", "\xa0,\u200b"),
    "a stray control character": CLEAN.replace("Luc", "L\x00uc"),
    "terminal colours": CLEAN.replace("Inés", "\x1b[1mInés\x1b[0m"),
    "capitals": CLEAN.upper(),
    "small letters": CLEAN.lower(),
    "title rows": "Pupils\nSpring term, 2027\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,\n\n"),
    "empty first column": each(",{first},{last}", ",First name,Last name"),
    "headings again": CLEAN.replace("Inés", "First name,Last name\nInés"),
    "footer": CLEAN + "Total,3\nPrinted by the office on 4 May\n",
    "snake case": "first_name,LAST_NAME\n" + BODY,
    "owned": "Pupil’s Legal Forename,Student Surname\n" + BODY,
    "german": each("{last};{first}", "Name;Vorname"),
    "french": each("{last};{first}", "Nom;Prénom"),
    "name and surname": "Name,Surname\n" + BODY,
    "a parent's name too": each("Kit Vale,{first},{last}", "Parent name,Forename,Surname"),
    "whole names": each("{first} {last},{n}", "Full name,Seat"),
    "last, first": each('"{last}, {first}",{n}', "Student,ID"),
    "last, first unquoted": each("{last}, {first}", "Name"),
    "last first": each("{last} {first}\t{n}", "Surname Forename\tID"),
    "gradebook": each(
        '"{last}, {first}",{n},9', "Student,ID,Quiz\n,,Manual Posting\n  Points Possible,,10"
    )
    + '\n"Student, Test",4,0',
    "typed": each("{first} {last}"),
    "typed with a title": each("{first} {last}", "Year 3 Herons"),
    "typed with a bare title": each("{first} {last}", "Herons\n"),
    "typed under one word": each("{first} {last}", "Herons"),
    "typed under two words and a gap": each("{first} {last}", "Blue Herons\n"),
    "typed under two titles": each("{first} {last}", "Oak Hill\nYear 3"),
    "two columns under a title": each("{first},{last}", "Blue Herons,"),
    "pasted cells under a title": each("{n}\t{first} {last}", "Blue Herons"),
    "in groups": each("Table {n}\n{first} {last}"),
    "in coloured groups": each("Green table\n{first} {last}\n"),
    "in spanish groups": each("Mesa azul\n{first} {last}"),
    "in groups with colons": each("Busy bees:\n{first} {last}"),
    "in groups of one word": each("Otters\n{first} {last}\n"),
    "nicknames": each('{first} "Bo" {last}'),
    "curly nicknames": each("{first} “Big Bo” {last}"),
    "nicknames in single quotes": each("{last}, {first} 'Bo'"),
    "nicknames in a column": each('"{first} ""Bo""",{last}', "First,Last"),
    "abbreviated owner": "Stu First Name,STU_LAST_NAME\n" + BODY,
    "preferred names alone": "Preferred forename,Preferred surname\n" + BODY,
    "preferred names": each("Xan,{first},Young,{last}", "First,Known as,Last,Preferred last name"),
    "preferred names left empty": each(
        "{first},{last},,N/A", "First,Last,Preferred surname,Nickname"
    ),
    "preferred beside whole names": each("Xan {last},{first}", "Name,Preferred name"),
    "preferred whole names": each("Xan,{last},{first} {last}", "First,Last,Preferred name"),
    "typed with the teacher": each("{first} {last}", "Mrs Vale"),
    "typed last, first": each("{last}, {first}"),
    "typed with birthdays": each("{first} {last} (0{n}/02/2018)"),
    "numbered": each("{n}) {first} {last}", "Herons"),
    "ticked": each("{last}, {first} ✅"),
    "typed with trailing commas": each("{last}, {first},"),
    "typed with tables": each("{first} {last}, Blue table"),
    "fenced": each("{first} {last}", "```text") + "\n```",
    "markdown table": each("| {first} | {last} |", "| First | Last |\n|---|---|"),
    "bullets": each("• {first} {last}"),
    "along one line": ", ".join(" ".join(row) for row in ROWS[1:]),
    "pasted cells": each("{n}\t{first} {last}\tF"),
    "xlsx": workbook(ROWS),
    "xlsx with a cover": workbook([["Read me first"]], [["Herons"], [], *ROWS]),
}


@pytest.mark.parametrize("difference", SAME_PUPILS)
def test_an_untidy_list_gives_the_same_pupils_as_a_clean_one(difference):
    assert shown(SAME_PUPILS[difference]) == SHOWN


@pytest.mark.parametrize(
    ("encoding", "names", "expected"),
    [
        ("cp1250", "Łucja Wiśniewska\nPaweł Żak", ["Łucja W.", "Paweł Ż."]),
        ("cp1251", "Мария Иванова\nДмитрий Соколов", ["Мария И.", "Дмитрий С."]),  # noqa: RUF001
        ("mac_roman", "Inés Muñoz\nZoë Åberg", ["Inés M.", "Zoë Å."]),
        ("utf_16_be", "Inés Muñoz", ["Inés M."]),
        ("cp932", "山田 太郎", ["山田 太."]),
        ("utf_8", "ليلى حداد\n王小明\nप्रिया सिंह", ["ليلى ح.", "王小明", "प्रिया सिं."]),
    ],
)
def test_other_scripts_are_read_in_the_encoding_named(encoding, names, expected):
    assert shown(f"Name\n{names}".encode(encoding), encoding) == expected


@pytest.mark.parametrize("encoding", [name for name in ENCODINGS if name])
def test_every_encoding_on_the_form_can_be_read(encoding):
    assert shown("Name\nDev Patel\n".encode(encoding), encoding) == ["Dev P."]


def test_a_file_that_is_not_in_the_encoding_named_is_refused():
    with pytest.raises(Unreadable, match="name its encoding"):
        shown(CLEAN.encode("cp1252"), "utf_8")


def test_surnames_that_are_also_words_for_groups_are_kept():
    assert shown("Name\nAna Mesa\nTom House\nMesa, Eva") == ["Ana M.", "Tom H.", "Eva M."]


def test_adults_and_leavers_are_skipped_with_the_reason():
    pupils, skipped = read(
        "role,status,enabledUser,givenName,familyName\n"
        "student,active,true,Dev,Patel\nteacher,active,true,Kit,Vale\n"
        "student,tobedeleted,true,Lou,Marsh\nstudent,active,false,Mo,Reed\n"
    )
    assert [pupil.name.first for pupil in pupils] == ["Dev"]
    assert [(row.row, row.why) for row in skipped] == [
        (3, Skip.STAFF),
        (4, Skip.LEFT),
        (5, Skip.LEFT),
    ]


@pytest.mark.parametrize(
    "names", ["Ada\nMo Reed", "Mary Kate\nMo\nDev\nLou", "Ada\nMo\nDev Patel\nLou Marsh"]
)
def test_a_first_name_among_others_is_not_taken_for_a_title(names):
    assert len(read(names)[0]) == len(names.splitlines())


def test_a_web_page_named_as_a_spreadsheet_is_told_how_to_save():
    with pytest.raises(Unreadable, match="Save As"):
        read_roster(b"<html><table><tr><td>Dev Patel", "pupils.XLS")


def test_a_numbered_status_of_zero_means_on_roll():
    assert shown("LastFirst\tEnroll_Status\nPatel, Dev\t0\nReed, Mo\t2") == ["Dev P."]


def test_a_pupil_listed_once_for_each_subject_is_one_pupil():
    assert shown("ID,Name,Subject\n7,Dev Patel,Art\n7,Dev Patel,Maths") == ["Dev P."]


GRADES = {"3": 3, "3.0": 3, "3E+00": 3, "KG": 0, "4th": 4, "11": 6, "1.2": None, "87": None}
YEARS = {"3": 2, "R": 0, "2026": None}


@pytest.mark.parametrize(
    ("heading", "value", "grade"),
    [("Grade", *pair) for pair in GRADES.items()] + [("Year", *pair) for pair in YEARS.items()],
)
def test_a_school_year_is_kept_as_a_grade(heading, value, grade):
    assert read(f"Name,{heading}\nDev Patel,{value}")[0][0].school_year == grade


def test_without_headings_two_columns_are_a_guess_that_can_be_changed():
    listing = read_roster(b"Patel,Dev\nReed,Mo")
    assert (listing.sure, listing.columns) == (False, Columns(1, 2))
    assert [pupil.name.first for pupil in listing.read(Columns(2, 1))[0]] == ["Dev", "Mo"]


def test_unknown_headings_are_not_pupils_and_are_never_trusted():
    listing = read_roster(b"Fruit,Price\nApple,3\nPear,4")
    assert (listing.sure, listing.foreign, len(listing.rows)) == (False, True, 2)


REFUSED = {
    "is empty": b" \n,,\n",
    "not a list": b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x01\x02",
    "a document": b"%PDF-1.7\nhello",
    "lines are too long": b"a" * 200_000,
    "no column holds names": b"1,2,3\n4,5,6\n",
    "no pupils": b"First name,Last name\n",
    "over 2 MB": b"Dev Patel\n" * 210_000,
    "2,000 rows": b"Dev Patel\n" * 2001,
    "200 columns": b"Name" + b",x" * 200,
    "than 2,000 rows": workbook(ROWS, stray=(1_000_000, 0)),
    "than 200 columns": workbook(ROWS, stray=(1999, 16_383)),
    "20 MB unpacked": with_part(workbook(ROWS), "padding", bytes(21 * 2**20)),
    "damaged": workbook(ROWS)[:900],
    "is a document": with_part(b"", "word/document.xml", "<a/>"),
    "Save As or Export, and pick xlsx or CSV": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "kind of file cannot be read": with_part(workbook(ROWS), "xl/workbook.bin", ""),
    "over 20 MB unpacked": workbook([["x" * 30_000]] * 1000),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Unreadable, match=cause):
        read_roster(REFUSED[cause])


def test_a_list_at_the_limits_is_read():
    assert len(read(b"Name" + b",x" * 199 + b"\nDev Patel" * 1999)[0]) == 1999


def test_rows_come_as_text_with_whole_numbers_left_whole():
    assert read_rows(workbook([["Sum", 7.0, 0.1 + 0.7], [], ["=A1"]]))[0] == ["Sum", "7", "0.8"]


PIECES = ["Name", "First", "Surname", "Ó", "Lee", "1.", "Mrs ", "ß", *',;\t\n\n" (-#=\x00\u0301']


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.one_of(st.binary(), st.lists(st.sampled_from(PIECES), max_size=40).map("".join)))
def test_any_file_is_refused_or_gives_names_that_fit_and_differ(data):
    try:
        names = shown(data)
    except Unreadable:
        return
    assert len(set(names)) == len(names)
    assert all(0 < len(name) <= 40 for name in names)
