"""Thirty children sign in at once while a game is played. Run: python -m benchmarks.sign_in"""

import argparse
import asyncio
import html
import json
import re
import statistics
import sys
import tempfile
import time
import uuid
from collections.abc import Awaitable
from pathlib import Path

import httpx
import psutil

from tests.serving import ServeProcess

CHILDREN = 30
TARGET_SECONDS = 3.0
PAUSE_BETWEEN_MOVES = 0.05


def browser(server: ServeProcess) -> httpx.AsyncClient:
    # Plain HTTP on loopback: loading certificates for each client would only cost time.
    return httpx.AsyncClient(
        base_url=server.url, trust_env=False, verify=False, timeout=60, follow_redirects=True
    )


async def post(client: httpx.AsyncClient, url: str, **form: object) -> httpx.Response:
    headers = {"X-CSRFToken": client.cookies["csrftoken"]}
    return (await client.post(url, data=form, headers=headers)).raise_for_status()


def field(page: httpx.Response, name: str) -> str:
    return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', page.text)[1])


async def make_class(teacher: httpx.AsyncClient, server: ServeProcess) -> tuple[str, dict]:
    """Through the pages. Returns the class's address and each child's pictures, by name."""
    await teacher.get("/link/")
    await post(teacher, "/link/", link=re.search(r"/link/#\w+", server.log)[0])
    await post(teacher, "/accounts/signup/", email="t@example.org", password=uuid.uuid4().hex)
    names = "\n".join(["Name", *(f"Pupil {number}" for number in range(1, CHILDREN + 1))])
    page = await post(teacher, "/classes/new/", name="Class", names=names, school_year=2)
    form = {name: field(page, name) for name in ("draft", "seen")}
    url = (await post(teacher, "/classes/new/", save="", **form)).url.path
    cards = (await teacher.get(f"{url}cards/")).text.split('class="sign-in-card"')[1:]
    return url, {
        re.search(r"<h2>\s*(.*?)\s*</h2>", card)[1]: re.findall(r"pictures\.svg#(\w+)", card)
        for card in cards
    }


async def sign_in(tablet: httpx.AsyncClient, code: str, name: str, pictures: list[str]) -> None:
    """From the class's QR code to the child's home page, with no time to think."""
    names = await tablet.get(f"/join/{code}/")
    url = re.search(rf'href="([^"]+)">.*>{name}</bdi>', names.text)[1]
    await tablet.get(url)
    home = await post(tablet, url, picture=pictures)
    if home.url.path != "/play/" or name not in home.text:
        raise RuntimeError(f"{name} was not signed in")


def next_move(frame: str) -> dict[str, object] | None:
    """The simplest legal move, or None once the game is over."""
    match re.search(r'data-can="(\w*)"', frame)[1]:
        case "turn":
            return {"type": "discard", "cards": [re.search(r'data-card="(\w+)"', frame)[1]]}
        case "defend":
            return {"type": "defend", "block": False}
        case "wake":
            beds = re.findall(r'class="bed asleep"[^>]* data-place="(\d+)"', frame)
            return {"type": "wake", "place": int(beds[-1])}
    return None


def version_of(frame: str) -> int:
    return int(re.search(r'data-version="(\d+)"', frame)[1])


async def play(guest: httpx.AsyncClient, stop: asyncio.Event) -> list[float]:
    """Plays a bot until told to stop. Returns the seconds that each move took to be answered."""
    seconds, move = [], None
    while not stop.is_set():
        if move is None:
            page = await post(guest, "/play-now/", operation="add", rules="classic")
            url = f"{page.url.path}move/"
        else:
            version, began = version_of(page.text), time.perf_counter()
            form = {"version": version, "submission": uuid.uuid4(), "move": json.dumps(move)}
            page = await post(guest, url, **form)
            seconds.append(time.perf_counter() - began)
            if version_of(page.text) <= version:
                raise RuntimeError(f"The move {move} was not made")
        move = next_move(page.text)
        await asyncio.sleep(PAUSE_BETWEEN_MOVES)
    return seconds


async def while_playing(guest: httpx.AsyncClient, *work: Awaitable) -> tuple[float, list[float]]:
    stop = asyncio.Event()
    game = asyncio.create_task(play(guest, stop))
    began = time.perf_counter()
    await asyncio.gather(*work)
    taken = time.perf_counter() - began
    stop.set()
    return taken, await game


async def measure(server: ServeProcess, runs: int) -> bool:
    process = psutil.Process(server.process.pid)
    rushes, cpu, busy = [], [], []
    async with browser(server) as teacher, browser(server) as guest:
        url, pictures = await make_class(teacher, server)
        page = await post(teacher, f"{url}door/", open="")
        code = re.search(r"data-class-code>([^<]+)", page.text)[1].replace(" ", "")
        await guest.get("/")
        _taken, quiet = await while_playing(guest, asyncio.sleep(3))
        for _run in range(runs):
            tablets = {name: browser(server) for name in pictures}
            work = [sign_in(tablet, code, name, pictures[name]) for name, tablet in tablets.items()]
            cpu_before = sum(process.cpu_times()[:2])
            taken, moves = await while_playing(guest, *work)
            cpu.append(sum(process.cpu_times()[:2]) - cpu_before)
            rushes.append(taken)
            busy += moves
            for tablet in tablets.values():
                await tablet.aclose()
            await post(teacher, f"{url}door/", sign_out="")
    report(f"{len(pictures)} children sign in (target {TARGET_SECONDS:g} s)", rushes)
    report("The server's CPU time meanwhile, game included", cpu)
    report("A move meanwhile", busy)
    report("A move with nobody signing in", quiet)
    return statistics.median(rushes) <= TARGET_SECONDS


def report(label: str, seconds: list[float]) -> None:
    median = statistics.median(seconds)
    print(f"{label}: median {median:.3f} s, worst {max(seconds):.3f} s, of {len(seconds)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with (
        tempfile.TemporaryDirectory() as name,
        ServeProcess(Path(name, "log"), SLEEPINGQUEENS_DATA_DIR=Path(name, "data")) as server,
    ):
        met = asyncio.run(measure(server, runs))
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
