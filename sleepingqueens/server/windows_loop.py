"""The event loop for Windows. The stock one stops listening for good after one failed accept.

A tablet that drops its connection at the wrong moment is enough (CPython issue 93821). The other
stock loop takes at most 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from typing import Any

RETRY_SECONDS = 0.01

Accept = Callable[[socket.socket], "asyncio.Future[Any]"]


def persistent(accept: Accept) -> Accept:
    async def until_one_succeeds(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    return lambda listener: asyncio.ensure_future(until_one_succeeds(listener))


if sys.platform == "win32":

    def new_loop() -> asyncio.AbstractEventLoop:
        proactor = asyncio.IocpProactor()
        proactor.accept = persistent(proactor.accept)
        return asyncio.ProactorEventLoop(proactor)
