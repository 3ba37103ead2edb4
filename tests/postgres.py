"""A throwaway PostgreSQL cluster on loopback.

`python -m tests.postgres COMMAND...` runs a command with DATABASE_URL set to one.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path


def programs():
    """The folder of PostgreSQL's server programs, which Debian keeps off the PATH."""
    found = [
        shutil.which("initdb"),
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1],
    ]
    return next((Path(each).resolve().parent for each in found if each), None)


class Cluster:
    def __init__(self, durable=False):
        self.durable = durable
        self.password = secrets.token_hex(8)
        # PostgreSQL will not run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp())
        (self.folder / "password").write_text(self.password)
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        access = ["-U", "queens", "-A", "password", "--pwfile=password"]
        self._run("initdb", "-D", "data", "-E", "UTF8", "--no-locale", "--no-sync", *access)
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={'on' if self.durable else 'off'}"
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "fast")

    def url(self, database="postgres"):
        return f"postgres://queens:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, *options):
        name = f"site_{secrets.token_hex(4)}"
        self._run("createdb", f"--maintenance-db={self.url()}", *options, name)
        return self.url(name)

    def _run(self, program, *arguments):
        command = [programs() / program, *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )


if __name__ == "__main__":
    with Cluster() as cluster:
        code = subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.url()})
    sys.exit(code)
