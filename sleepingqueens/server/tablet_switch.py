"""Lets other devices in, and shuts them out again, while the server runs.

The first socket has the port on the loopback address. The switch takes the same port on each of the
computer's other addresses, and follows them as it changes network.
"""

import asyncio
import errno
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.conf import settings

from sleepingqueens.web import network

LOOK_SECONDS = 10.0


class Switch:
    def __init__(self, port: int) -> None:
        self.port = port
        # The system's error number for each address that could not be taken.
        self.failures: dict[str, int] = {}
        self._usual_hosts = list(settings.ALLOWED_HOSTS)
        self._listening: dict[str, asyncio.Server] = {}
        self._turn = asyncio.Lock()

    @property
    def is_on(self) -> bool:
        return _mark().exists()

    @property
    def urls(self) -> list[str]:
        return [f"http://{address}:{self.port}/" for address in list(self._listening)]

    @property
    def port_is_taken(self) -> bool:
        return errno.EADDRINUSE in self.failures.values()

    @property
    def trouble(self) -> str:
        return ", ".join(f"{each}: {os.strerror(number)}" for each, number in self.failures.items())

    def set(self, on: bool) -> bool:
        """From a page's thread. False if no address could be taken, and then it is off."""
        if on:
            _mark().touch()
        else:
            _mark().unlink(missing_ok=True)
        asyncio.run_coroutine_threadsafe(self._follow(), self._loop).result()
        if on and not self._listening:
            _mark().unlink(missing_ok=True)
        return self.is_on == on

    async def start(self, protocol: Callable[[], asyncio.Protocol], connections: Any) -> None:
        """`connections` is uvicorn's set of them."""
        self._loop, self._protocol, self._connections = (
            asyncio.get_running_loop(),
            protocol,
            connections,
        )
        await self._follow()
        self._watch = asyncio.create_task(self._keep_following())

    def stop(self) -> None:
        self._watch.cancel()
        for server in self._listening.values():
            server.close()

    async def _keep_following(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            await self._follow()

    async def _follow(self) -> None:
        async with self._turn:
            wanted = await asyncio.to_thread(network.lan_addresses) if self.is_on else []
            for address in self._listening.keys() - set(wanted):
                self._listening.pop(address).close()
                for each in list(self._connections):
                    if each.server and each.server[0] == address:
                        each.transport.abort()
            failures = {}
            for address in (each for each in wanted if each not in self._listening):
                try:
                    listener = network.bound(address, self.port)
                except OSError as error:
                    failures[address] = error.errno or 0
                else:
                    self._listening[address] = await self._loop.create_server(
                        self._protocol, sock=listener, backlog=network.BACKLOG
                    )
            self.failures = failures
            settings.ALLOWED_HOSTS = [*self._usual_hosts, *self._listening]


def _mark() -> Path:
    """Not in the database, so that a backup restored on another computer opens nothing there."""
    return Path(settings.DATA_DIR, "tablets-let-in")


# This process's. None where `--host`, `--lan`, a proxy or several workers decide who gets in.
installed: Switch | None = None
