import shutil

import pytest

from sleepingqueens.backups import drafts


@pytest.fixture
def data(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    (settings.DATA_DIR / "backups").mkdir(parents=True)
    return settings.DATA_DIR


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "drive").mkdir()
    return tmp_path / "drive"


def files_in(folder):
    return [file.name for file in folder.rglob("*") if file.is_file()]


def abandon(parent, monkeypatch):
    """As a kill does: the lock ends, and nothing is tidied."""
    with monkeypatch.context() as patch:
        patch.setattr(drafts, "_remove", lambda folder, note: None)
        with drafts.folder_in(parent) as folder:
            (folder / "copy.sqlite3").write_text("Zoë")


def test_a_draft_in_use_is_left_alone(data, drive):
    with drafts.folder_in(drive) as folder:
        (folder / "copy.sqlite3").write_text("Zoë")
        drafts.clear_abandoned(drive)
        assert "copy.sqlite3" in files_in(drive)
    assert files_in(data.parent) == []


def test_a_draft_on_an_unplugged_drive_is_cleared_when_it_is_back(data, drive, monkeypatch):
    abandon(drive, monkeypatch)
    unplugged = drive.rename(drive.with_name("away"))
    drafts.clear_abandoned()
    unplugged.rename(drive)
    assert "copy.sqlite3" in files_in(drive)

    drafts.clear_abandoned()

    assert files_in(data.parent) == []


def test_a_draft_killed_before_it_held_anything_is_cleared_at_once(data, drive, monkeypatch):
    abandon(drive, monkeypatch)
    next(drive.glob("*/copy.sqlite3")).unlink()

    drafts.clear_abandoned()

    assert files_in(data.parent) == []


def test_with_no_note_the_next_backup_to_that_folder_clears_it(data, drive, monkeypatch):
    shutil.rmtree(data)
    abandon(drive, monkeypatch)
    (drive / "film.partial").touch()

    with drafts.folder_in(drive):
        pass

    assert files_in(drive) == ["film.partial"]


def test_the_first_releases_leftovers_are_cleared(data):
    (data / "tmpab12cd34").mkdir()
    for name in "tmpab12cd34/backup.sqlite3", "backups/tmpab12cd34.partial", "backups/mine.sqlite3":
        (data / name).touch()

    drafts.clear_abandoned()

    assert files_in(data) == ["mine.sqlite3"]
