import sys

import psutil
import pytest

from benchmarks.school.choosing import must_act
from tests.sites.site import Tablet, version_of


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
def test_a_disk_that_takes_no_more_gives_a_clear_error_and_no_damage(played, copy):
    """A limit on file size stands in for a full disk: either way, SQLite's writes fail."""
    session, hide_names = copy.python("lesson()", "from tests.sites.lesson import lesson")
    with copy.server as server:
        teacher = Tablet(server, session, hide_names)
        tablets = [Tablet(server, session, played.address) for session in played.sessions]
        mover = next(tablet for tablet in tablets if must_act(tablet.frame()))
        before = version_of(mover.frame())
        limits = psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE)
        psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (4096, limits[1]))

        refused = mover.act()

        assert refused.status_code == 503
        assert "disk may be full" in refused.text
        # This writes nothing but the browser's session, after its view has returned.
        hiding = teacher.http.post(hide_names, data={"hide": "yes"})
        assert (hiding.status_code, "disk may be full" in hiding.text) == (503, True)
        psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, limits)
        assert teacher.http.post(hide_names, data={"hide": "yes"}).status_code == 302
        assert mover.make_a_move() == before + 1
    assert "Cannot use the database" in server.log
    assert "Differences: 0" in copy.run("verify")
