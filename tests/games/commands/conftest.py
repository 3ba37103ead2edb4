import shlex

import pytest
from django.core.management import load_command_class


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command line. Returns its exit status and the lines it printed."""
    # A finished command closes the connections, which other tests still need.
    monkeypatch.setattr("django.core.management.base.connections.close_all", lambda: None)

    def run(line):
        argv = ["sleepingqueens", *shlex.split(line)]
        status = 0
        try:
            load_command_class("games", argv[1]).run_from_argv(argv)
        except SystemExit as stopped:
            status = stopped.code
        printed = capsys.readouterr()
        return status, (printed.out + printed.err).splitlines()

    return run
