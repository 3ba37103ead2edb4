"""The real `serve` command in a process of its own, on loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parent.parent
COMMAND = [sys.executable, str(ROOT / "manage.py")]


def clean_environment(**variables):
    """This process's environment without any of the site's settings, plus `variables`."""
    ours = ("SLEEPINGQUEENS_", "DJANGO_", "DATABASE_URL", "PYTHONPATH")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {name: str(value) for name, value in variables.items()}


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "Gave up waiting"
        time.sleep(0.01)
    return result


class ServeProcess:
    def __init__(self, log_file, command=COMMAND, options=(), **variables):
        self.options = options
        self.command = command
        self.log_file = log_file
        self.environment = clean_environment(**variables)
        self.port = 0
        self.process = None
        log_file.touch()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self.log_file.read_text("utf-8", errors="replace")

    def start(self):
        earlier = len(self.log)
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *self.options],
                env=self.environment,
                stdout=log,
                stderr=log,
            )
        wait_until(lambda: "Ctrl-C" in self.log[earlier:] or self.process.poll() is not None)
        assert self.process.poll() is None, self.log
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.log[earlier:])[1])
        # Once it answers, it is listening for signals too.
        httpx.get(f"{self.url}/healthz", trust_env=False, timeout=60).raise_for_status()

    def stop(self):
        """Presses Ctrl-C, and returns the exit code."""
        self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()

    def restart(self):
        """Comes back on the same port."""
        self.stop()
        self.start()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
