import re
import subprocess

import pytest
from django.core.management import get_commands

from sleepingqueens.cli import with_default_command
from sleepingqueens.web import network
from tests.serving import COMMAND, clean_environment


@pytest.fixture
def run(tmp_path):
    def run(*arguments, **variables):
        environment = clean_environment(
            **{"SLEEPINGQUEENS_DATA_DIR": tmp_path / "data", **variables}
        )
        return subprocess.run(
            [*COMMAND, *arguments], env=environment, capture_output=True, text=True, timeout=60
        )

    return run


def one_line(result):
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("typed", "meant"),
    [([], ["serve"]), (["--lan"], ["serve", "--lan"]), (["-h"], ["-h"]), (["check"], ["check"])],
)
def test_serve_is_the_default_command(typed, meant):
    assert with_default_command(typed) == meant


def test_a_command_that_needs_no_data_makes_no_folder(run, tmp_path):
    result = run("makemigrations", "--check")
    assert (result.returncode, result.stderr) == (0, "")
    assert list(tmp_path.iterdir()) == []


def test_a_command_that_needs_data_says_how_to_make_it(run):
    assert "sleepingqueens serve" in one_line(run("clearsessions"))


@pytest.mark.parametrize("command", ["reset_password a@example.org", "verify", "backup ."])
def test_a_command_run_on_the_wrong_folder_says_so_and_makes_no_site(run, tmp_path, command):
    assert f"no site in {tmp_path / 'data'}" in one_line(run(*command.split()))
    assert list(tmp_path.iterdir()) == []


def test_help_lists_the_projects_commands_and_options_and_not_djangos(run):
    packages = ("sleepingqueens", "lessons", "games")
    ours = {name for name, app in get_commands().items() if app.startswith(packages)}
    assert set(re.findall(r"^  (\w+)", run("--help").stdout, re.MULTILINE)) == ours
    options = re.findall(r"--[\w-]+", run("serve", "--help").stdout)
    assert set(options) == {"--help", "--host", "--lan", "--open", "--port", "--workers"}


def test_a_bad_setting_is_named(run):
    assert "SLEEPINGQUEENS_DEBUG" in one_line(run("--port=0", SLEEPINGQUEENS_DEBUG="perhaps"))


def test_a_busy_port_is_named_before_any_data_is_touched(run, tmp_path):
    with network.listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        assert f"Port {port} is already in use" in one_line(run("--port", str(port)))
    assert list(tmp_path.iterdir()) == []


def test_an_unwritable_data_folder_is_named(run, tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert str(folder) in one_line(run("--port=0", SLEEPINGQUEENS_DATA_DIR=folder))


def test_a_damaged_database_is_named_and_left_alone(run, tmp_path):
    file = tmp_path / "data" / "db.sqlite3"
    file.parent.mkdir()
    file.write_text("not a database " * 100)
    assert str(file) in one_line(run("--port=0"))
    assert file.read_text() == "not a database " * 100
