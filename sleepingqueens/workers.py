"""More server processes on the same listening socket."""

import multiprocessing
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import django
from django.conf import settings


@contextmanager
def extra_workers(count: int, listener: socket.socket) -> Iterator[None]:
    # Spawned, not forked: a fork would share this process's database connection.
    context = multiprocessing.get_context("spawn")
    arguments = listener, settings.ALLOWED_HOSTS
    workers = [context.Process(target=_work, args=arguments, daemon=True) for _ in range(count)]
    for worker in workers:
        worker.start()
    try:
        yield
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _work(listener: socket.socket, allowed_hosts: list[str]) -> None:
    django.setup()
    from sleepingqueens.server import Server  # Needs Django set up.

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
