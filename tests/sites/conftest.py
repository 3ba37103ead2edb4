import shutil

import pytest

from tests.sites.site import Site, Tablet


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    """A site on SQLite that was backed up while it was serving, part-way through a game."""
    # On a slow machine it would serve for long enough to make today's copy.
    site = Site(tmp_path_factory.mktemp("played"), SLEEPINGQUEENS_DAILY_COPIES=0)
    with site.server:
        imports = "from tests.sites.contents import family_at_a_table"
        site.address, site.sessions = site.python("family_at_a_table()", imports)
        Tablet(site.server, site.sessions[0], site.address).make_a_move()
        site.backup = site.data.parent / "backup.sqlite3"
        site.run("backup", site.backup)
    site.contents = site.rows()
    return site


@pytest.fixture
def copy(played, tmp_path):
    site = Site(tmp_path)
    shutil.copytree(played.data, site.data)
    return site
