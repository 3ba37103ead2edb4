"""`python -m tests.sites.store_release` keeps what every later release must open and offer."""

import gzip
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from sleepingqueens import __version__
from tests.promises import surface
from tests.serving import ROOT
from tests.sites.site import Site, Tablet, session_after

RELEASES = Path(__file__).with_name("releases")
MOVES = 3


def store_offers():
    command = [sys.executable, "-X", "utf8", "-m", surface.__name__]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    (surface.RELEASES / f"{__version__}.json").write_bytes(printed)


def store_games():
    with tempfile.TemporaryDirectory() as folder:
        site, backup = Site(Path(folder)), Path(folder, "backup")
        with site.server:
            tags = site.python("play_every_move()", "from tests.sites.every_move import *")
            site.run("backup", backup)
        store(RELEASES / "games", backup, {"tags": tags})


def store_site():
    with tempfile.TemporaryDirectory() as folder:
        site, backup = Site(Path(folder)), Path(folder, "backup")
        with site.server:
            imports = "from tests.sites.contents import one_of_everything"
            notes = site.python("one_of_everything()", imports)
            session = session_after(site.server, "/join/", code=notes["card"])
            for address in notes["games"].values():
                for _ in range(MOVES):
                    Tablet(site.server, session, address).make_a_move()
            site.run("backup", backup)
        notes["attempts"] = len(site.rows()["lessons.Attempt"])
        store(RELEASES, backup, notes)


def store(folder, backup, notes):
    (folder / f"{__version__}.sqlite3.gz").write_bytes(gzip.compress(backup.read_bytes(), mtime=0))
    (folder / f"{__version__}.json").write_text(json.dumps(notes, indent=2) + "\n")


if __name__ == "__main__":
    store_offers()
    store_games()
    store_site()
