"""Making the demo school."""

import secrets
from collections.abc import Callable
from datetime import timedelta
from random import Random
from uuid import UUID
from zoneinfo import ZoneInfo

from django.contrib.auth.hashers import make_password
from django.utils import timezone

from games.demo import people
from games.demo.clock import put_back_to
from games.demo.models import DemoSchool
from games.demo.pupils import Mind
from games.demo.term import Term, at
from sleepingqueens.accounts.models import Adult
from sleepingqueens.database import writing


def build(classes: int, weeks: int, say: Callable[[str], object]) -> DemoSchool:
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
        Term(clock, minds, random).live(days, rooms, family, say)
    with writing():
        school.finished = True
        school.save()
    return school


def new_password(school: DemoSchool) -> str:
    password = "-".join(secrets.token_hex(2) for _group in range(4))
    hashed = make_password(password)
    with writing():
        Adult.objects.filter(pk__in=[adult.pk for adult in school.adults]).update(password=hashed)
    return password
