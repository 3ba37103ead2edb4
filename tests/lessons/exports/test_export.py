import csv
import io
import re
from datetime import UTC, date, datetime, time
from zipfile import ZipFile

import httpx
import pytest
from django.urls import reverse
from python_calamine import CalamineWorkbook

from lessons.exports import files, sheets
from lessons.exports.csv_text import guarded, unguarded
from lessons.models import Attempt
from lessons.rosters import enrolment
from lessons.rosters.reader import read_roster
from tests.cast import adult_client
from tests.factories import ActivityFactory, AttemptFactory, ChildFactory, ClassroomFactory
from tests.lessons.privacy.lives import answered
from tests.serving import ROOT

RISKY = ["=1+1", "+44", "-Al", "@Al", " =A1", "3 - 1", "3-1", "1/2", "007", "1e5", "12:30", "50%"]
RISKY += ["May 2", "Jan 2", "2 März", "TRUE", "#N/A", "'Aisha", "＝1+1"]  # noqa: RUF001
PLAIN = ["Zoë", "李明", "May", "Mark 2", "O'Neil", "Anne-Marie", "3 − 1 = 2", "Ada L.", 'A, "B"']


@pytest.fixture
def fetch(teacher, classroom):
    client = adult_client(teacher)
    url = reverse("class_export", args=[classroom.pk])
    return lambda file, **query: client.get(url, {"file": file, **query})


def rows_of(response):
    data = response.getvalue()
    if response["Content-Type"] == files.XLSX:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        heading, *rows = book.get_sheet_by_index(0).to_python()
        return [dict(zip(heading, row, strict=True)) for row in rows]
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_an_attempt_is_written_in_the_classs_time_zone(fetch, classroom, child):
    classroom.time_zone = "America/Los_Angeles"
    classroom.save()
    attempt = answered(child, "3-1", right=False, at=datetime(2026, 3, 3, 1, 30, tzinfo=UTC))

    (row,), (cells,) = rows_of(fetch("attempts.csv")), rows_of(fetch("attempts.xlsx"))

    assert ",".join(row.values()) == (
        f"Ada,{child.pk},2026-03-02,17:30:00,America/Los_Angeles,2026-03-03T01:30:00Z,queens,"
        f"{attempt.activity_id},turn,sub,3 − 1 = 2,3 − 1 = 3,wrong,1,no,2.5,,no,no,"
    )
    assert (cells["date"], cells["time"], cells["seconds"]) == (date(2026, 3, 2), time(17, 30), 2.5)


def test_a_parents_export_follows_the_familys_zone_and_holds_one_child(parent, child, sibling):
    parent.families.update(time_zone="Pacific/Auckland")
    answered(child, at=datetime(2026, 3, 3, 12, tzinfo=UTC))
    answered(sibling)
    url = reverse("child_export", args=[child.pk])

    rows = rows_of(adult_client(parent).get(url, {"file": "attempts.csv"}))

    assert [(row["child"], row["date"]) for row in rows] == [("Ada", "2026-03-04")]


def test_the_real_server_sends_more_rows_than_one_batch(threaded_site, teacher, classroom, child):
    attempts = AttemptFactory.build_batch(600, child=child, activity=ActivityFactory())
    Attempt.objects.bulk_create(attempts)
    url = threaded_site + reverse("class_export", args=[classroom.pk])
    cookie = {"Cookie": f"sessionid={adult_client(teacher).session.session_key}"}

    sent = httpx.get(f"{url}?file=attempts.csv", headers=cookie, trust_env=False, timeout=60)

    assert int(sent.headers["Content-Length"]) == sent.num_bytes_downloaded
    assert len(sent.text.splitlines()) == 601


def test_a_day_of_23_hours_is_taken_whole(fetch, classroom, child):
    classroom.time_zone = "America/Los_Angeles"
    classroom.save()
    for moment in [(8, 7, 59), (8, 8, 0), (9, 6, 59), (9, 7, 0)]:
        AttemptFactory(child=child, at=datetime(2026, 3, *moment, tzinfo=UTC))

    rows = rows_of(fetch("attempts.csv", since="2026-03-08", until="2026-03-08"))

    assert [row["time"] for row in rows] == ["00:00:00", "23:59:00"]


@pytest.mark.parametrize("file", ["attempts.csv", "attempts.xlsx", "mastery.csv", "mastery.xlsx"])
def test_a_child_who_has_not_played_is_not_left_out(fetch, classroom, child, other_child, file):
    classroom.children.add(ChildFactory(display_name="Zoë"))
    answered(child)
    answered(other_child)

    assert {row["child"] for row in rows_of(fetch(file))} == {"Ada", "Zoë"}


def test_mastery_gives_each_fact_its_state_and_counts(fetch, child):
    for right in (True, False, False):
        answered(child, "7x8", right=right, at=datetime(2026, 3, 3, tzinfo=UTC))
    answered(child, "47+38")

    rows = rows_of(fetch("mastery.csv"))

    def cells(column, value):
        (row,) = (row for row in rows if row[column] == value)
        return [row[name] for name in ("in_plan", "state", "first_tries", "right")]

    assert cells("fact", "7 × 8 = 56") == ["no", "learning", "3", "1"]
    assert cells("fact", "3 + 4 = 7") == ["yes", "not_seen", "0", "0"]
    assert cells("families", "Adding with regrouping") == ["no", "too_little", "1", "1"]


def test_text_that_a_spreadsheet_would_change_is_guarded_and_no_other():
    assert [guarded(text) for text in RISKY] == [f"'{text}" for text in RISKY]
    assert [guarded(text) for text in PLAIN] == PLAIN
    assert guarded("Al;=1+1") == "Al;'=1+1"
    texts = [*RISKY, *PLAIN, "Al;=1", "Al;'b"]
    assert [unguarded(guarded(text)) for text in texts] == texts


def test_no_name_becomes_a_formula_a_date_or_markup(fetch, classroom):
    names = [*RISKY, *PLAIN, "<r><t>x</t></r>", "https://example.org"]
    classroom.children.set([ChildFactory(display_name=name) for name in names])

    assert {row["child"] for row in rows_of(fetch("attempts.csv"))} == set(map(guarded, names))
    assert {row["child"] for row in rows_of(fetch("attempts.xlsx"))} == set(names)
    sheet = ZipFile(io.BytesIO(fetch("attempts.xlsx").getvalue())).read("xl/worksheets/sheet1.xml")
    assert not re.search(b"<f>|hyperlink", sheet)


def test_a_name_cannot_break_the_files_name(fetch, classroom):
    classroom.name = '../"É"\r\nX-Evil: 1'
    classroom.save()

    for extension in files.FORMATS:
        header = fetch(f"mastery.{extension}")["Content-Disposition"]
        assert re.fullmatch(r"attachment; filename\*=utf-8''%C3%89-X-Evil-1-[\w-]+\.\w+", header)


def test_rows_beyond_a_sheets_limit_go_on_to_another(monkeypatch):
    monkeypatch.setattr(files, "MOST_ROWS", 3)
    file = io.BytesIO()

    files.write_xlsx(sheets.Sheet("n", ["n"], ([n] for n in range(3))), file)

    book = CalamineWorkbook.from_filelike(io.BytesIO(file.getvalue()))
    pages = [book.get_sheet_by_name(name).to_python() for name in book.sheet_names]
    assert pages == [[["n"], [0], [1]], [["n"], [2]]]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"file": "secrets.txt"}, "Choose one of the files"),
        ({"file": "attempts.csv", "since": "31/12"}, "not a date"),
        ({"file": "attempts.csv", "since": "2026-03-02", "until": "2026-03-01"}, "Swap them"),
    ],
)
def test_a_bad_request_gets_a_message(fetch, query, words):
    assert words in fetch(**query).text


@pytest.mark.parametrize("extension", files.FORMATS)
def test_the_class_list_imports_again(fetch, classroom, extension):
    names = ["Mary Ann", "Ada Lo.", "Ada 2", "May 2", "=Al", "'Aisha", "zoë", "李明", "Miss Bo"]
    names += ["Count", "Lee, Jo", "Wolfeschlegelsteinhausen Bergerdorff"]
    children = [ChildFactory(display_name=name, school_year=n % 7) for n, name in enumerate(names)]
    classroom.children.set(children)
    classroom.groups.create(name="Owls").children.set(children[:8])
    classroom.enrolments.filter(child=children[0]).update(source_id="007", name_hash="kept")

    def roll(room):
        return set(
            room.enrolments.values_list("child__display_name", "child__school_year", "source_id")
        )

    listing = read_roster(fetch(f"class-list.{extension}").getvalue(), f"list.{extension}")
    pupils = listing.read(listing.columns)[0]
    for room in (classroom, copy := ClassroomFactory()):
        outcome = enrolment.match(pupils, room)
        assert listing.sure
        assert not outcome.doubtful
        enrolment.save(outcome, room, school_year=2)

    assert roll(copy) == roll(classroom)
    assert classroom.children.count() == len(names)
    assert classroom.enrolments.get(child=children[0]).name_hash == "kept"


@pytest.mark.parametrize("name", ["attempts", "mastery", "class-list"])
def test_the_manual_lists_each_files_columns_in_order(fetch, name):
    manual = (ROOT / "docs" / "exports.md").read_text("utf-8")
    section = manual.split(f"\n## {name.capitalize().replace('-', ' ')}\n")[1].split("\n## ")[0]

    assert re.findall(r"^\| `([^`]+)`", section, re.MULTILINE) == list(
        rows_of(fetch(f"{name}.csv"))[0]
    )
