"""Runs the site under uvicorn until it is told to stop."""

import socket
import sys
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from django.conf import settings
from django.urls import get_resolver

from sleepingqueens.accounts import errands
from sleepingqueens.live import hub, relay
from sleepingqueens.server import garbage, tablet_switch

WANTED_DESCRIPTORS = (65536, 10240, 4096)
# A move gives up the interpreter at each query. Beside a thread that is making an export, it would
# wait Python's usual 5 ms each time to get it back.
SWITCH_SECONDS = 0.0003


class Server(uvicorn.Server):
    def __init__(self) -> None:
        config = uvicorn.Config(
            "sleepingqueens.asgi:application",
            loop="sleepingqueens.server.windows_loop:new_loop"
            if sys.platform == "win32"
            else "auto",
            lifespan="off",
            ws="none",
            log_config=None,
            # uvicorn would log whole addresses, and some are sign-in links.
            access_log=False,
            server_header=False,
            forwarded_allow_ips=settings.PROXY_ADDRESSES,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
        )
        config.load()
        super().__init__(config)

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        # After a gap, closing every stream makes each page fetch the present view.
        relay.start(hub.hear, lost_track=hub.close_all)
        get_resolver().url_patterns  # noqa: B018 (imports the views)
        garbage.exempt_what_is_loaded()
        garbage.collect_less_often()
        sys.setswitchinterval(SWITCH_SECONDS)
        with errands.in_the_background():
            super().run(sockets)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if switch := tablet_switch.installed:
            speaker: Any = self.config.http_protocol_class
            protocol = partial(
                speaker,
                config=self.config,
                server_state=self.server_state,
                app_state=self.lifespan.state,
            )
            await switch.start(protocol, self.server_state.connections)
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if switch := tablet_switch.installed:
            switch.stop()
        # uvicorn waits for every response to end, and a stream never would.
        hub.close_all()
        await super().shutdown(sockets)


def raise_descriptor_limit() -> None:
    """Each player holds two connections, and the usual limit is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in WANTED_DESCRIPTORS:
            limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            # macOS refuses more than a ceiling that it does not report.
            with suppress(ValueError, OSError):
                if 0 <= soft < limit:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return
