"""`python -m tests.sites.store_release` keeps a small site that every later release must open."""

import gzip
import json
import tempfile
from pathlib import Path

from sleepingqueens import __version__
from tests.sites.site import Site, Tablet, session_after

RELEASES = Path(__file__).with_name("releases")
MOVES = 3


def main():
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
        stored = gzip.compress(backup.read_bytes(), mtime=0)
    (RELEASES / f"{__version__}.sqlite3.gz").write_bytes(stored)
    (RELEASES / f"{__version__}.json").write_text(json.dumps(notes, indent=2) + "\n")


if __name__ == "__main__":
    main()
