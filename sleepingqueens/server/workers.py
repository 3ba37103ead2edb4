"""More server processes on the same listening socket."""

import logging
import multiprocessing
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.context import SpawnProcess

import django
from django.conf import settings

CHECK_SECONDS = 1.0

logger = logging.getLogger(__name__)


@contextmanager
def extra_workers(count: int, listener: socket.socket) -> Iterator[None]:
    # Spawned, not forked: a fork would share this process's database connection.
    context = multiprocessing.get_context("spawn")
    arguments = listener, settings.ALLOWED_HOSTS
    stopping = threading.Event()

    def started() -> SpawnProcess:
        worker = context.Process(target=_work, args=arguments, daemon=True)
        worker.start()
        return worker

    def replace_the_dead() -> None:
        while workers and not stopping.wait(CHECK_SECONDS):
            for place, worker in enumerate(workers):
                # Ctrl-C and a service manager tell the workers to stop at the same time as us.
                if worker.exitcode not in (None, 0, -signal.SIGTERM):
                    logger.error("A worker ended with code %d. Starting another.", worker.exitcode)
                    workers[place] = started()

    workers = [started() for _ in range(count)]
    watcher = threading.Thread(target=replace_the_dead, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopping.set()
        watcher.join()
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _work(listener: socket.socket, allowed_hosts: list[str]) -> None:
    django.setup()
    from sleepingqueens.server.server import Server  # Needs Django set up.

    settings.ALLOWED_HOSTS = allowed_hosts
    server = Server()

    def follow_parent() -> None:
        # A worker that outlived a killed parent would keep the port from the next start.
        if parent := multiprocessing.parent_process():
            parent.join()
        server.should_exit = True

    threading.Thread(target=follow_parent, daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run([listener])
