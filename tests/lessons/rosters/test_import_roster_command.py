import pytest
from django.core.management import CommandError, call_command

from tests.lessons.rosters.files import CLEAN, SHOWN


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *arguments):
        (file := tmp_path / "list.csv").write_text(text, "utf-8")
        call_command("import_roster", str(file), *arguments)
        return capsys.readouterr()

    return run


def test_a_dry_run_prints_names_and_notes_apart_and_needs_no_database(run):
    printed = run(CLEAN + "Total,3\n", "--dry-run")
    assert printed.out.splitlines() == SHOWN
    assert "Row 5" in printed.err


def test_pupils_are_added_to_the_class_once(run, classroom):
    assert run(CLEAN, "--class", classroom.code.lower()).out.splitlines() == SHOWN
    assert run(CLEAN, "--class", classroom.code).out == ""
    assert classroom.children.count() == 4


def test_columns_settle_what_the_reader_is_unsure_of(run, classroom):
    with pytest.raises(CommandError, match="--columns"):
        run("Patel,Dev\nReed,Mo", "--class", classroom.code)
    assert run("Patel,Dev\nReed,Mo", "--dry-run", "--columns", "2,1").out == "Dev P.\nMo R.\n"


def test_a_doubtful_row_stops_the_whole_import(run, classroom):
    with pytest.raises(CommandError, match="row 2 may be Ada"):
        run("Mo Reed\nAda Marsh", "--class", classroom.code)
    assert classroom.children.count() == 1


def test_a_wrong_code_or_path_is_named(run, db):
    with pytest.raises(CommandError, match="No current class"):
        run(CLEAN, "--class", "NOPE")
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("import_roster", "no-such-list.csv", "--dry-run")
