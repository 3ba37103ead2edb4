"""Data stored by each release still opens and plays on. `store_release.py` makes the files."""

import gzip
import json
import re

import pytest

from sleepingqueens import __version__
from tests.sites.contents import EMAIL, PASSWORD
from tests.sites.site import Site, Tablet, session_after
from tests.sites.store_release import RELEASES

STORED = {file.stem for file in RELEASES.glob("*.json")}


@pytest.mark.parametrize("release", sorted(STORED | {__version__}))
def test_a_releases_data_opens_and_plays_on(release, tmp_path):
    notes = json.loads((RELEASES / f"{release}.json").read_text())
    site, backup = Site(tmp_path), tmp_path / "backup"
    backup.write_bytes(gzip.decompress((RELEASES / f"{release}.sqlite3.gz").read_bytes()))

    site.run("restore", backup)

    with site.server as server:
        adult = session_after(server, "/accounts/login/", login=EMAIL, password=PASSWORD)
        history = Tablet(server, adult, f"/children/{notes['child']}/history/").frame()
        assert notes["attempts"] > 1
        assert f"{notes['attempts']} attempts" in history
        child = session_after(server, "/join/", code=notes["card"])
        for address in notes["games"].values():
            Tablet(server, child, address).make_a_move()
    assert "Differences: 0" in site.run("verify")


@pytest.mark.parametrize("release", sorted(STORED | {__version__}))
def test_a_releases_every_move_and_event_verifies_and_replays(release, tmp_path):
    stored = RELEASES / "games" / f"{release}.sqlite3.gz"
    site, backup = Site(tmp_path), tmp_path / "backup"
    backup.write_bytes(gzip.decompress(stored.read_bytes()))

    site.run("restore", backup)

    assert re.fullmatch(r"Games: [1-9]\d*\. .* Differences: 0\.\s", site.run("verify"))
    tags = site.python("replay_every_move()", "from tests.sites.every_move import *")
    assert tags == json.loads(stored.with_name(f"{release}.json").read_text())["tags"]
    assert len(tags) >= 46


def test_the_first_releases_children_keep_their_levels_states_and_stars(tmp_path):
    stored = RELEASES / "standings" / "0.1.0.sqlite3.gz"
    site, backup = Site(tmp_path), tmp_path / "backup"
    backup.write_bytes(gzip.decompress(stored.read_bytes()))
    site.run("restore", backup)

    found = site.python("standings()", "from tests.sites.standings import standings")

    # The demo school of 0.1.0, and what that release itself made of it with the same function.
    assert found == json.loads(stored.with_name("0.1.0.json").read_text())
    assert any(each["states"] for each in found.values())
