"""A simulated class with a long record, inserted in bulk and then folded by the real code."""

from datetime import datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from benchmarks.year import answers
from benchmarks.year.rows import insert
from lessons.models import Activity, Attempt
from lessons.practice.plans import set_plan
from lessons.recording import rebuild
from lessons.reports.periods import today_in
from sleepingqueens.accounts.choices import AVATARS
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family
from sleepingqueens.database import writing

ZONE = ZoneInfo("Europe/London")


def simulate_class(attempts: int, pupils: int = 30, school_days: int = 190) -> Classroom:
    """Its teacher is also the parent of the first three pupils."""
    adult = Adult.objects.create(email="teacher@example.org")
    classroom = Classroom.objects.create(name="Simulated class", time_zone=ZONE.key)
    family = Family.objects.create(time_zone=ZONE.key)
    classroom.teachers.add(adult)
    family.adults.add(adult)
    past = (today_in(ZONE) - timedelta(n) for n in range(1, 2 * school_days + 3))
    days = [day for day in past if day.weekday() < 5][:school_days][::-1]
    activity, avatars = Activity.objects.create(kind="queens"), list(AVATARS)
    for number in range(pupils):
        random, avatar = Random(number), avatars[number % len(avatars)]
        name = f"{avatar.title()} {number // len(avatars) + 1}"
        child = Child.objects.create(display_name=name, avatar=avatar, school_year=3)
        classroom.children.add(child)
        if number < 3:
            family.children.add(child)
        own_days = days[: -random.randint(6, 9)] if number % 11 == 10 else days
        count = attempts // pupils + (number < attempts % pupils)
        plans = answers.plans_of(number)
        starts = [datetime.combine(day, time(9, 30), ZONE) for day in own_days]
        rows = (
            (*row, random.randbytes(16).hex(), child.pk.hex, activity.pk)
            for game in answers.answers(number, starts, count)
            for row in game
        )
        with writing():
            for plan, day in zip(plans, (days[0], own_days[len(own_days) // 2]), strict=True):
                set_plan(child, plan, classroom, at=datetime.combine(day, time(8), ZONE))
            insert(Attempt, f"{answers.FIELDS} submission child activity", list(rows))
            rebuild(child)
    return classroom
