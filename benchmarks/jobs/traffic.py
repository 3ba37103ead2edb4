"""Heavy requests. Each function gets its job ready, and gives the work to be timed."""

import asyncio
import io
import socket
from contextlib import ExitStack

from django.test import override_settings
from xlsxwriter import Workbook

from benchmarks.jobs.records import class_number
from benchmarks.jobs.site import Site, Work
from benchmarks.school.playing import Person, Tally
from lessons.rosters import limits
from sleepingqueens.accounts.models import Site as SiteRow
from sleepingqueens.classes import cards
from tests.factories import AdultFactory
from tests.games.classroom.room import Room

AT_ONCE = 8
STALL_SECONDS = 30
PAGE_SECONDS = 5
BIG_CLASS, SIGNING_IN_AT_ONCE = 300, 30


def xlsx_export() -> Work:
    room, _pupils, session = class_number(1)

    async def work(site: Site) -> None:
        async with site.browser(session) as teacher:
            await teacher.get(f"/classes/{room.pk}/export/?file=attempts.xlsx")

    return work


def stalled_exports() -> Work:
    """Eight browsers ask for a year's CSV and read none of it. Pages must still come."""
    room, _pupils, session = class_number(1)

    async def work(site: Site) -> None:
        with ExitStack() as stack:
            for _ in range(AT_ONCE):
                stack.enter_context(_ask(site, session, room.pk, "attempts.csv"))
            async with site.browser(session) as teacher:
                for _ in range(STALL_SECONDS):
                    await asyncio.sleep(1)
                    await teacher.get("/healthz", timeout=PAGE_SECONDS)
                    await teacher.get("/classes/", timeout=PAGE_SECONDS)

    return work


def abandoned_exports() -> Work:
    """Eight ask for a year's xlsx and leave. The next export must not wait for theirs."""
    room, _pupils, session = class_number(1)

    async def work(site: Site) -> None:
        with ExitStack() as stack:
            for _ in range(AT_ONCE):
                stack.enter_context(_ask(site, session, room.pk, "attempts.xlsx"))
            await asyncio.sleep(2)
        async with site.browser(session) as teacher:
            url = f"/classes/{room.pk}/export/?file=class-list.csv"
            await teacher.get(url, timeout=PAGE_SECONDS)

    return work


def uploads() -> Work:
    """Eight at once, each a workbook with every row and column that a class list may have."""
    room, _pupils, session = class_number(1)
    file = io.BytesIO()
    with Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Name", *(f"Note {n}" for n in range(1, limits.MOST_COLUMNS))])
        for row in range(1, limits.MOST_ROWS):
            sheet.write_row(row, 0, [f"Pupil {row}", *[row % 7] * (limits.MOST_COLUMNS - 1)])

    async def upload(site: Site) -> None:
        async with site.browser(session) as teacher:
            files = {"file": ("class.xlsx", file.getvalue())}
            page = await teacher.post(
                f"/classes/{room.pk}/add/", data={"school_year": 3}, files=files
            )
        if 'name="draft"' not in page.text:
            raise RuntimeError("The workbook was refused")

    return lambda site: asyncio.gather(*(upload(site) for _ in range(AT_ONCE)))


@override_settings(ALLOWED_HOSTS=["testserver"])
def sign_in() -> Work:
    """A class of 300 comes in by name and pictures while its teacher watches, and is seated."""
    room = Room(AdultFactory(email="big.class@example.org"), BIG_CLASS)
    room.open()
    door, site_row = f"/join/{room.classroom.code}/", SiteRow.load()
    pictures = {
        child.pk: cards.secrets_of(cards.card_of(child), site_row).pictures
        for child in room.children
    }
    session, control = room.teacher.session.session_key, room.url("control")
    stream, waiting_page = f"/live/room/{room.session.pk}", room.session.waiting_url

    async def come_in(site: Site, waiting: list[object]) -> None:
        while waiting:
            child = waiting.pop()
            async with site.browser() as tablet:
                await tablet.get(door)
                await tablet.get(f"{door}{child}/")
                form = {"picture": pictures[child]}
                form["csrfmiddlewaretoken"] = tablet.cookies["csrftoken"]
                page = await tablet.post(f"{door}{child}/", data=form, follow_redirects=True)
            if page.url.path != waiting_page:
                raise RuntimeError(f"A child ended at {page.url.path}")

    async def work(site: Site) -> None:
        screen = Person(site.server.port, session, Tally())
        screen.follow(stream)
        waiting = list(pictures)
        await asyncio.gather(*(come_in(site, waiting) for _ in range(SIGNING_IN_AT_ONCE)))
        async with site.browser(session) as teacher:
            await teacher.post(control, data={"action": "start"}, follow_redirects=True)

    return work


def _ask(site: Site, session: str, classroom_id: int, file: str) -> socket.socket:
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", site.server.port))
    line.sendall(
        f"GET /classes/{classroom_id}/export/?file={file} HTTP/1.1\r\n"
        f"Host: 127.0.0.1\r\nCookie: sessionid={session}\r\n\r\n".encode()
    )
    return line
