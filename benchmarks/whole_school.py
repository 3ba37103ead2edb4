"""A lead imports 2,000 pupils while a class plays, and opens the overview of 60 classes."""

import argparse
import asyncio
import json
import os
import re
import statistics
import sys
import tempfile
from html import unescape
from pathlib import Path
from random import Random

import django
import psutil

from benchmarks.chores import measure
from benchmarks.jobs.site import Site
from benchmarks.school.wire import Browser
from tests.serving import ServeProcess

PUPILS, CLASSES, CLASS_SIZE, CHECKS = 2000, 60, 30, 3
LIMITS = {"import_seconds": 10, "move_p95_ms": 250, "overview_floors": 100}


def a_list() -> bytes:
    chance = Random(0)

    def word() -> str:
        return "".join(chance.choice("bdklmnrst") + chance.choice("aeiou") for _ in range(3))

    rows = (
        f"{word()},{word()},Room {n // 30},{n // 300},{7000 + n},t{n // 30}@example.org"
        for n in range(PUPILS)
    )
    return "\n".join(["First name,Surname,Class,Grade,ID,Teacher email", *rows]).encode()


def a_school(name: str):
    from sleepingqueens.accounts import staff
    from sleepingqueens.accounts.models import Adult
    from tests.cast import adult_client

    lead = Adult.objects.create(email=f"{name}@example.org")
    school = staff.found(lead, name=name, time_zone="Europe/London", year_system="england")
    return school, adult_client(lead).session.session_key


def give_classes(school, count: int) -> None:
    """One class answers for a year. The others get copies of its mastery and daily summaries."""
    from django.utils import timezone

    from benchmarks.year import history
    from lessons.checks.models import Sitting
    from lessons.whole_school.importing import new_class
    from sleepingqueens.accounts.models import Child
    from sleepingqueens.database import writing

    children, chance = [], Random(0)
    with writing():
        for number in range(count):
            room = new_class(school, name=f"Class {number + 1}")
            children += (
                pupils := Child.objects.bulk_create(
                    Child(display_name=f"Pupil {n}", avatar="fox", school_year=number % 7)
                    for n in range(CLASS_SIZE)
                )
            )
            room.children.add(*pupils)
        history.give_a_year(children[:CLASS_SIZE])
        history.derive(children, but=CLASS_SIZE)
        done = {"kind": "tables", "questions": [["mul", 7, 8]] * 25, "seconds": 6}
        Sitting.objects.bulk_create(
            Sitting(child=child, finished_at=timezone.now(), score=chance.randrange(26), **done)
            for child in children * CHECKS
        )


def importing(school, session: str):
    async def work(site: Site) -> None:
        address = f"/schools/{school.pk}/import/"
        async with site.browser(session) as lead:
            page = (await lead.post(address, files={"file": ("list.csv", a_list())})).text
            draft = unescape(re.search(r'name="draft" value="([^"]+)', page)[1])
            ticked = re.findall(r'name="change"\s+value="([^"]+)', page)
            await lead.post(address, data={"draft": draft, "change": ticked})

    return work


async def floors_of(server: ServeProcess, session: str, address: str) -> tuple[float, float]:
    process, browser = psutil.Process(server.process.pid), Browser(server.port, session)

    async def cpu_ms(path: str, times: int) -> float:
        before = sum(process.cpu_times()[:2])
        for _ in range(times):
            if (await browser.ask(path)).status != 200:
                raise RuntimeError(f"{path} did not load")
        return 1000 * (sum(process.cpu_times()[:2]) - before) / times

    await cpu_ms(address, 1)
    rounds = [(await cpu_ms("/floor/", 200), await cpu_ms(address, 8)) for _ in range(5)]
    floor, page = map(statistics.median, zip(*rounds, strict=True))
    return page, page / floor


def queries_of(school) -> int:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    from tests.cast import adult_client

    client = adult_client(school.leads[0])
    with CaptureQueriesContext(connection) as captured:
        client.get(f"/schools/{school.pk}/", headers={"host": "localhost"})
    return len(captured)


def run(folder: Path) -> dict[str, float]:
    variables = {
        "DJANGO_SETTINGS_MODULE": "benchmarks.jobs.settings",
        "SLEEPINGQUEENS_DATA_DIR": str(folder / "data"),
        "DATABASE_URL": "",
    }
    os.environ.update(variables)
    with ServeProcess(folder / "log", **variables) as server:
        django.setup()
        from benchmarks.school.building import build_school
        from sleepingqueens.accounts.models import Child

        empty, session = a_school("empty")
        moves = asyncio.run(measure(Site(server), build_school(30), importing(empty, session)))
        if Child.objects.filter(classrooms__school=empty).count() != PUPILS:
            raise RuntimeError("The import did not make every pupil")
        few = queries_of(empty)
    full, session = a_school("full")
    give_classes(full, CLASSES)
    with ServeProcess(folder / "log", **variables) as server:
        cpu, floors = asyncio.run(floors_of(server, session, f"/schools/{full.pk}/"))
    return {
        "import_seconds": moves["seconds"],
        "move_p95_ms": moves["p95_ms"],
        "longest_move_ms": moves["longest_ms"],
        "overview_cpu_ms": round(cpu),
        "overview_floors": round(floors),
        "queries_with_no_practice": few,
        "queries_with_a_years": queries_of(full),
    }


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        found = run(Path(folder))
    print(json.dumps(found, indent=2))
    missed = [name for name, limit in LIMITS.items() if found[name] > limit]
    sys.exit(f"Over a limit: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
