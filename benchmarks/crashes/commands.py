"""The site's real commands, forked from a process that has done their imports, which is quicker."""

import multiprocessing
import os
import pkgutil
import re
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from tests.serving import wait_until

PATIENCE_SECONDS = 300

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["benchmarks.crashes.imports"])


class Command:
    """`work` names a function, whose start and end the command reports."""

    def __init__(self, log: Path, *arguments: object, work: str = "", chores: bool = False) -> None:
        self.log_file = log
        log.write_text("")
        self.reports, theirs = _forks.Pipe(duplex=False)
        arguments = tuple(map(str, arguments))
        self.process = _forks.Process(target=_run, args=(log, arguments, work, chores, theirs))
        self.process.start()
        theirs.close()

    @property
    def log(self) -> str:
        return self.log_file.read_text("utf-8", errors="replace")

    def reported(self, seconds: float = PATIENCE_SECONDS) -> bool:
        with suppress(EOFError):
            return self.reports.poll(seconds) and self.reports.recv()
        return False

    def kill(self) -> None:
        if self.process.is_alive():
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, signal.SIGKILL)
        self.process.join()

    def succeeds(self) -> bool:
        self.process.join(PATIENCE_SECONDS)
        self.kill()
        return self.process.exitcode == 0

    def port(self) -> int:
        """For `serve`, once it has started."""
        wait_until(lambda: "Ctrl-C" in self.log or not self.process.is_alive(), PATIENCE_SECONDS)
        assert self.process.is_alive(), f"The site did not start:\n{self.log}"
        return int(re.search(r"127\.0\.0\.1:(\d+)", self.log)[1])


def _run(log: Path, arguments: tuple[str, ...], work: str, chores: bool, pipe: Connection) -> None:
    from django.conf import settings

    from sleepingqueens import cli, housekeeping
    from sleepingqueens.conf import secret_key

    with log.open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    # As the settings would have found it, had they been loaded now.
    settings.SECRET_KEY = secret_key.find(settings.DATA_DIR)
    housekeeping.FIRST_RUN_SECONDS = 0 if chores else housekeeping.INTERVAL_SECONDS
    if work:
        place, _, name = work.rpartition(".")
        module = pkgutil.resolve_name(place)
        function = getattr(module, name)

        def reporting(*args: object) -> object:
            pipe.send(True)
            result = function(*args)
            pipe.send(True)
            return result

        setattr(module, name, reporting)
    sys.argv = ["sleepingqueens", *arguments]
    cli.main()
