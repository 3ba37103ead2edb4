import pytest
from django.core.management import CommandError, call_command

from tests.lessons.rosters.files import CLEAN, SHOWN


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *arguments, saved_as="utf-8"):
        (file := tmp_path / "list.csv").write_text(text, saved_as)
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


def test_a_file_that_is_not_unicode_is_noted_and_its_encoding_can_be_named(run):
    assert "--encoding" in run(CLEAN, "--dry-run", saved_as="cp1252").err
    printed = run("Paweł Żak", "--dry-run", "--encoding", "Windows-1250", saved_as="cp1250")
    assert (printed.out, printed.err) == ("Paweł Ż.\n", "")
    with pytest.raises(CommandError, match="--encoding"):
        run(CLEAN, "--dry-run", "--encoding", "klingon")


def test_a_list_of_users_without_roles_is_said_to_hold_adults_perhaps(run):
    assert "teachers and parents" in run("sourcedId,givenName\n1,Dev", "--dry-run").err
    assert run("sourcedId,givenName,role\n1,Dev,student", "--dry-run").err == ""


@pytest.mark.parametrize("order", [1, -1])
def test_a_pupil_is_the_same_with_or_without_a_preferred_name(run, classroom, order):
    lists = ["First,Last\nMargaret,Reed", "First,Last,Known as\nMargaret,Reed,Peggy"][::order]
    added = [run(each, "--class", classroom.code).out for each in lists]
    assert added == ["Margaret R.\n" if order == 1 else "Peggy R.\n", ""]


@pytest.mark.parametrize("names", ["Ada,,Dee", "Hadassah,,Ada"])
def test_a_child_added_by_hand_may_go_by_either_name(run, classroom, names):
    with pytest.raises(CommandError, match="may be Ada"):
        run(f"First,Last,Known as\n{names}", "--class", classroom.code)
