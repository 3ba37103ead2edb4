"""What a job can do to the running site: as an adult, as a child, or from the command line."""

import asyncio
from collections.abc import Awaitable, Callable

import httpx

from benchmarks.school.wire import CSRF
from tests.serving import COMMAND, ServeProcess

LONGEST_SECONDS = 1800


class Site:
    def __init__(self, server: ServeProcess) -> None:
        self.server = server
        # Of the commands that are running, whose memory counts with the server's.
        self.command_ids: set[int] = set()

    def browser(self, session: str = "") -> httpx.AsyncClient:
        """It raises for any error page."""

        async def check(response: httpx.Response) -> None:
            if response.is_error:
                response.raise_for_status()

        return httpx.AsyncClient(
            base_url=self.server.url,
            cookies={"csrftoken": CSRF, "sessionid": session} if session else {},
            headers={"X-CSRFToken": CSRF} if session else {},
            event_hooks={"response": [check]},
            # Plain HTTP on loopback: loading certificates for each client would only cost time.
            verify=False,
            trust_env=False,
            timeout=LONGEST_SECONDS,
        )

    async def chore(self, name: str) -> None:
        async with self.browser() as client:
            await client.get(f"/chores/{name}/")

    async def command(self, *arguments: str) -> None:
        process = await asyncio.create_subprocess_exec(
            *COMMAND, *arguments, env=self.server.environment, stdout=asyncio.subprocess.PIPE
        )
        self.command_ids.add(process.pid)
        try:
            said, _ = await process.communicate()
        finally:
            self.command_ids.clear()
            if process.returncode is None:
                process.kill()
        if process.returncode:
            raise RuntimeError(f"{arguments[0]} failed: {said.decode()[-2000:]}")


Work = Callable[[Site], Awaitable[object]]
