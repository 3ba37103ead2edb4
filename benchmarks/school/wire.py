"""Just enough HTTP over loopback. A full client would take the cores that the server needs."""

import asyncio
import re
import zlib
from collections.abc import AsyncIterator
from typing import NamedTuple
from urllib.parse import urlencode

CSRF = "a" * 32
BROKEN = (OSError, asyncio.IncompleteReadError, TimeoutError)
TIMEOUT_SECONDS = 60


class Reply(NamedTuple):
    status: int
    location: str
    body: str


class Browser:
    def __init__(self, port: int, session: str) -> None:
        self.port = port
        self.headers = (
            f"Host: 127.0.0.1:{port}\r\nCookie: sessionid={session}; csrftoken={CSRF}\r\n"
            f"X-CSRFToken: {CSRF}\r\nAccept-Encoding: gzip\r\n"
        )
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.busy = asyncio.Lock()

    async def ask(
        self, path: str, form: dict | None = None, *, fragment: bool = False, htmx: bool = True
    ) -> Reply:
        body = urlencode(form or {})
        head = f"{'GET' if form is None else 'POST'} {path} HTTP/1.1\r\n{self.headers}"
        head += "HX-Request: true\r\n" if fragment or (form and htmx) else ""
        head += f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}"
        async with self.busy, asyncio.timeout(TIMEOUT_SECONDS):
            reused = self.connection is not None
            try:
                return await self._exchange(f"{head}\r\n\r\n{body}".encode())
            except BROKEN:
                # As browsers do when the server has just closed an idle connection.
                if not reused:
                    raise
                return await self._exchange(f"{head}\r\n\r\n{body}".encode())

    async def _exchange(self, request: bytes) -> Reply:
        reader, writer = self.connection or await asyncio.open_connection("127.0.0.1", self.port)
        self.connection = None
        try:
            writer.write(request)
            head = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1")
            body = await reader.readexactly(int(_header(head, "content-length") or 0))
        except BaseException:
            writer.close()
            raise
        self.connection = reader, writer
        if _header(head, "content-encoding"):
            body = zlib.decompress(body, 31)
        return Reply(int(head[9:12]), _header(head, "location"), body.decode())

    async def follow(self, path: str) -> AsyncIterator[bytes]:
        """Each message of an event stream. The server sends one a chunk."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            writer.write(f"GET {path} HTTP/1.1\r\n{self.headers}\r\n".encode())
            if (await reader.readuntil(b"\r\n\r\n"))[9:12] != b"200":
                raise ConnectionError("the stream was refused")
            while size := int(await reader.readuntil(b"\r\n"), 16):
                chunk = await reader.readexactly(size + 2)
                if chunk.startswith(b"data:"):
                    yield chunk
        finally:
            writer.close()


def _header(head: str, name: str) -> str:
    found = re.search(rf"(?im)^{name}: (.*?)\r$", head)
    return found[1] if found else ""
