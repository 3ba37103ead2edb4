"""Jobs on the stored record. Each function gets its job ready, and gives the work to be timed."""

import asyncio
from datetime import timedelta
from random import Random

from django.conf import settings
from django.utils import timezone

from benchmarks.jobs.site import Site, Work
from benchmarks.year.games import PlayedGame, store_round
from games.models import Game
from lessons.privacy import retention as keeping
from lessons.privacy.models import Strike
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.database import writing
from tests.cast import adult_client

GUEST_GAMES = 2000
# A simulated year reaches back nearly nine.
MONTHS_KEPT = 8


def class_number(number: int) -> tuple[Classroom, list[Child], str]:
    """With its pupils and its teacher's session."""
    room = Classroom.objects.get(name=f"Simulated class {number}")
    session = adult_client(room.teachers.get()).session.session_key
    return room, list(room.children.order_by("created_at")), session


def nothing() -> Work:
    return lambda site: asyncio.sleep(0)


def verify() -> Work:
    return lambda site: site.command("verify")


def backup() -> Work:
    return lambda site: site.command("backup", str(settings.DATA_DIR.parent / "backup"))


def daily_copy() -> Work:
    return lambda site: site.chore("daily_copy")


def retention() -> Work:
    """Every child loses some weeks, and has their mastery and summaries made again."""
    keeping.keep_for(MONTHS_KEPT)
    return lambda site: site.chore("retention")


def guest_games() -> Work:
    then = timezone.now() - timedelta(days=2)
    with writing():
        stored = store_round([[]] * GUEST_GAMES, [PlayedGame(0)], then, Random())
        Game.objects.filter(activity__gte=stored[0][1]).update(expires_at=then)
    return lambda site: site.chore("guest_games")


def delete_class() -> Work:
    room, pupils, teacher = class_number(2)
    return _posts(teacher, [(f"/classes/{room.pk}/delete/", {"erases": len(pupils)})])


def erase() -> Work:
    room, pupils, teacher = class_number(3)
    urls = [f"/classes/{room.pk}/pupils/{child.pk}/remove/" for child in pupils[:16:4]]
    return _posts(teacher, [(url, {"erase": ""}) for url in urls])


def merge() -> Work:
    """Two who shared a table all year, and two who did not, three times over."""
    room, pupils, teacher = class_number(4)
    pairs = [(first + a, first + b) for first in (0, 8, 16) for a, b in ((0, 1), (2, 4))]
    forms = [
        (f"/classes/{room.pk}/pupils/{pupils[keep].pk}/merge/", {"duplicate": pupils[other].pk})
        for keep, other in pairs
    ]
    return _posts(teacher, forms)


def strike_out() -> Work:
    """The whole year of each of four children, and then back again."""
    _room, pupils, teacher = class_number(5)
    today = timezone.now().date()
    span = f"since={today - timedelta(days=365)}&until={today}"

    async def work(site: Site) -> None:
        for child in pupils[:4]:
            page = f"/children/{child.pk}/strike/"
            await _posts(teacher, [(f"{page}?{span}", {})])(site)
            struck = await Strike.objects.aget(child=child)
            await _posts(teacher, [(f"{page}{struck.pk}/undo/", {})])(site)

    return work


def _posts(session: str, forms: list[tuple[str, dict[str, object]]]) -> Work:
    async def work(site: Site) -> None:
        async with site.browser(session) as teacher:
            for url, form in forms:
                if not (await teacher.post(url, data=form)).is_redirect:
                    raise RuntimeError(f"{url} was not accepted")
        await site.chore("errands")

    return work
