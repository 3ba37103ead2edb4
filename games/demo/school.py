"""Making the demo school."""

import secrets
from collections.abc import Callable
from datetime import timedelta
from random import Random
from uuid import UUID
from zoneinfo import ZoneInfo

from django.contrib.auth.hashers import make_password
from django.utils import timezone

from games.demo import checks, people
from games.demo.clock import put_back_to
from games.demo.models import DemoSchool
from games.demo.pupils import Mind
from games.demo.term import Term, at
from sleepingqueens.accounts import staff
from sleepingqueens.accounts.models import Adult
from sleepingqueens.database import writing


def build(
    classes: int, weeks: int, say: Callable[[str], object], *, with_lead: bool = False
) -> DemoSchool:
    """Ends yesterday. It moves this whole process's clock, so never call it in the server."""
    today = timezone.now().astimezone(ZoneInfo(people.ZONE)).date()
    days = [today - timedelta(days=ago) for ago in range(7 * weeks, 0, -1)]
    random = Random(1)
    minds: dict[UUID, Mind] = {}
    with put_back_to(at(days[0], 8)) as clock:
        with writing():
            teacher = people.make_adult(people.TEACHER, "Demo teacher")
            parent = people.make_adult(people.PARENT, "Demo parent")
            rooms = [people.make_class(number, teacher, minds, random) for number in range(classes)]
            family = people.make_family(parent, rooms[0], minds, random)
            school = DemoSchool.objects.create(teacher=teacher, parent=parent)
            school.classrooms.set(room.classroom for room in rooms)
            if with_lead:
                school.lead = people.make_adult(people.LEAD, "Demo lead")
                school.save()
                _found(school.lead, rooms)
        tables = [room for room in rooms if with_lead and room.learns_tables]
        for room in tables:
            checks.sit(room, minds, clock)
        Term(clock, minds, random).live(days, rooms, family, say)
        for room in tables:
            checks.sit(room, minds, clock)
    with writing():
        school.finished = True
        school.save()
    return school


def _found(lead: Adult, rooms: list[people.SimulatedClass]) -> None:
    usual = {"time_zone": people.ZONE, "year_system": rooms[0].classroom.year_system}
    staff.found(lead, [room.classroom for room in rooms], name="Hillside (simulated)", **usual)


def new_password(school: DemoSchool) -> str:
    password = "-".join(secrets.token_hex(2) for _group in range(4))
    hashed = make_password(password)
    with writing():
        Adult.objects.filter(pk__in=[adult.pk for adult in school.adults]).update(password=hashed)
    return password
