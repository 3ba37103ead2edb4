import subprocess
import sys
from pathlib import Path

import pytest
from django.db import connection

from sleepingqueens import housekeeping
from sleepingqueens.accounts.erasure import remove_child
from tests.factories import ChildFactory, FamilyFactory


def read_by_another_process(file):
    copy = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"
    return subprocess.check_output([sys.executable, "-c", copy, file])


# PostgreSQL's files are its own affair, and there the test has nothing to read.
if connection.vendor == "sqlite":

    @pytest.mark.django_db(transaction=True)
    def test_after_the_hourly_chores_no_file_holds_an_erased_childs_name():
        database = Path(connection.settings_dict["NAME"])

        def on_disk():
            files = [database, database.with_name(f"{database.name}-wal")]
            return any(b"Quillon" in read_by_another_process(file) for file in files)

        child = ChildFactory(display_name="Quillon")
        remove_child(child, FamilyFactory(children=[child]))
        assert on_disk()

        housekeeping.run_all()

        assert not on_disk()
