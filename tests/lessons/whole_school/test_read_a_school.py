import pytest
from django.core.management import CommandError, call_command

from lessons.rosters.limits import Unreadable
from lessons.rosters.reader import read_roster
from lessons.whole_school.comparison import names_in
from lessons.whole_school.lists.reading import read_school

from .files import BUNDLES, LINES, SHEET, zipped

V11, V12 = BUNDLES["OneRoster 1.1"], BUNDLES["OneRoster 1.2"]
FILES = {"spreadsheet": SHEET.encode()} | {name: zipped(files) for name, files in BUNDLES.items()}


def plus(files, **rows):
    return zipped(
        files | {f"{name}.csv": files[f"{name}.csv"] + text for name, text in rows.items()}
    )


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_file_gives_the_same_school(kind):
    found = read_school(FILES[kind])

    assert names_in(found) == LINES
    assert [pupil.school_year for pupil, _place in found.pupils] == [2, 3, 2, 3]
    assert [pupil.source_id for pupil, _place in found.pupils] == ["P1", "P2", "P3", "P4"]
    assert [room.teachers for room in found.classes] == [
        ["finch@example.org"],
        ["marsh@example.org"],
    ]


def test_a_zip_may_be_of_a_folder_that_a_spreadsheet_program_has_saved():
    saved = {
        name.title(): "\ufeff" + text.replace(",", ";").replace("\n", "\r\n")
        for name, text in V12.items()
    }

    assert names_in(read_school(zipped(saved | {"._users.csv": "\0"}, "export/"))) == LINES


def test_leavers_are_skipped_however_they_are_marked():
    users = "L1,Ann,Bly,student,,,tobedeleted\nL2,Bo,Cay,student\nL3,Cy,Dee,student\n"
    seats = "K1,L1,student\nK1,L2,student,tobedeleted\nK1,L3,student,,2020-01-31\n"

    found = read_school(plus(V11, users=users, enrollments=seats))

    assert (names_in(found), found.leavers, found.adults) == (LINES, 3, 3)


def test_a_pupil_of_several_classes_is_one_child_in_their_home_class():
    files = V11 | {"enrollments.csv": V11["enrollments.csv"].replace("\n", "\nK3,P1,student\n", 1)}

    found = read_school(plus(files, classes="K3,Art,scheduled\n"))

    assert names_in(found) == LINES
    assert "1 pupil is in several classes" in found.notes[0]


def test_lettered_groups_are_told_apart_by_their_year():
    text = "Apellidos;Nombre;Curso;Grupo\nRey Sanz;Uma;3º;A\nGil Mas;Iker;4º;A\n"

    assert names_in(read_school(text.encode())) == [("3º A", "Uma R."), ("4º A", "Iker G.")]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (zipped(V12 | {"roles.csv": None}), "roles.csv is missing"),
        (zipped(V11 | {"classes.csv": None}), "classes.csv is missing"),
        (
            plus(V11, enrollments="K9,P1,student\n"),
            "enrollments.csv, row 8: the id “K9” is not in cl",
        ),
        (plus(V12, roles="X7,student\n"), "roles.csv, row 9: the id “X7” is not in users.csv"),
        (plus(V11, users="P5,Una,Vale,student\n"), "users.csv, row 9: this pupil is in no class"),
        (plus(V11, users="P1,Una,Vale,student\n"), "users.csv, row 9: row 2 has the same id"),
        (zipped(V11 | {"classes.csv": "id,title\n"}), "classes.csv, row 1: the column sourcedId"),
        (zipped(V11 | {"manifest.csv": "propertyName,value\nfile.users,delta"}), "only changes"),
        (zipped(V11 | {"old/users.csv": "x"}), "holds users.csv twice"),
        (zipped(V11 | {"users.csv": " " * 21 * 2**20}), "over 20 MB unpacked"),
        (zipped(V11).replace(b"classes.csv", b"classes.csw", 1), "damaged"),
        (plus(V11, enrollments="K1,P1,student\n" * 30_000), "more than 30,000 rows"),
        ((SHEET + "Vale,Una,,Year 3,P5\n").encode(), "list.csv, row 6: this pupil is in no class"),
        ((SHEET + "Vale,Una,Wren,,P1\n").encode(), "list.csv, row 6: row 2 has the same id"),
        ((SHEET + "Vale,Una,Wren\n" * 3000).encode(), "more than 3,000 pupils"),
        (
            (SHEET + "".join(f"Vale,Una,C{n}\n" for n in range(200))).encode(),
            "more than 200 classes",
        ),
        (b"First name,Surname\nUna,Vale\n", "No column names each pupil’s class"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_fault_is_named_by_file_and_row(data, words):
    with pytest.raises(Unreadable, match=words):
        read_school(data, "list.csv")


def test_a_dry_run_prints_class_and_name_with_no_database(tmp_path, capsys):
    (file := tmp_path / "export.zip").write_bytes(FILES["OneRoster 1.2"])

    call_command("import_school", str(file), "--dry-run")

    assert capsys.readouterr().out == "".join(f"{room}\t{name}\n" for room, name in LINES)
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("import_school", str(tmp_path / "none.zip"), "--dry-run")


def test_one_class_is_told_that_the_file_holds_several(tmp_path, capsys):
    (file := tmp_path / "list.csv").write_text(SHEET)

    call_command("import_roster", str(file), "--dry-run")
    assert "several classes (Wren, Heron)" in capsys.readouterr().err
    call_command("import_roster", str(file), "--dry-run", "--only", "heron")
    assert capsys.readouterr().out == "Tomas L.\nZainab O.\n"
    with pytest.raises(Unreadable, match="several classes"):
        read_roster(FILES["OneRoster 1.1"])
