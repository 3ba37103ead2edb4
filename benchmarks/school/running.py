"""A throwaway site with a school in it, and everybody connected to it."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import django

from benchmarks.school.playing import Child, Person, Tally, keep_playing
from tests.postgres import Cluster
from tests.serving import ServeProcess

if TYPE_CHECKING:
    from benchmarks.school.building import Lesson


@contextmanager
def school(
    players: int, *, history: int = 0, postgres: bool = False, workers: int = 1, flight: str = ""
) -> Iterator[tuple[ServeProcess, list["Lesson"]]]:
    """Never uses a DATABASE_URL from outside: the data is made here and thrown away."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        variables = {
            "DJANGO_SETTINGS_MODULE": "benchmarks.school.settings",
            "SLEEPINGQUEENS_DATA_DIR": str(folder / "data"),
            "DATABASE_URL": stack.enter_context(Cluster(durable=True)).url() if postgres else "",
        }
        os.environ.update(variables)
        django.setup()
        from benchmarks.school import building
        from sleepingqueens.management import data_folder
        from sleepingqueens.server.server import raise_descriptor_limit

        raise_descriptor_limit()
        data_folder.prepare(lambda line: None)
        lessons = building.build_school(players, history, flight)
        building.settle()
        server = ServeProcess(folder / "log", options=["--workers", str(workers)], **variables)
        yield stack.enter_context(server), lessons


@asynccontextmanager
async def in_class(
    port: int, lessons: list["Lesson"], tally: Tally, *, seconds: float, waiting_questions: bool
) -> AsyncIterator[list[list[Child]]]:
    """Everybody plays inside the block. Streams stay open after it, for the last updates."""
    chance, jobs, tables, screens = Random(0), [], [], []
    for lesson in lessons:
        for stream in lesson.stream, lesson.projector_stream:
            screens.append(Person(port, lesson.teacher_session, tally))
            screens[-1].follow(stream)
        for address, sessions in lesson.tables:
            children = [Child(port, session, tally) for session in sessions]
            for child in children:
                child.sit_at(address)
            async with asyncio.timeout(60):
                while not all(child.message for child in children):
                    await asyncio.sleep(0.002)
            tables.append(children)
            jobs.append(keep_playing(children, lesson.waiting_page, seconds, chance))
            jobs += [child.keep_practising(chance) for child in children if waiting_questions]
    # A group, so that a simulated child who breaks down stops the run and is not just quiet.
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield tables
        for task in tasks:
            task.cancel()
