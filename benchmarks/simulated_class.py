"""A simulated class with a long record, inserted in bulk and then folded by the real code."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from random import Random
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db import connection

from lessons.maths.facts import Fact
from lessons.maths.ladder import STEPS
from lessons.maths.levels import Plan
from lessons.maths.mastery import size_of
from lessons.maths.mistakes import possible_mistakes, stored
from lessons.maths.operations import Operation
from lessons.models import Activity, Attempt, Outcome, Source
from lessons.practice.plans import set_plan
from lessons.recording import rebuild
from lessons.reports.periods import today_in
from sleepingqueens.accounts.choices import AVATARS
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family
from sleepingqueens.database import writing

ZONE = ZoneInfo("Europe/London")
_ADD, _SUB, _MUL, _DIV = Operation
# Steps of each operation's ladder, in the first half of the time and the second.
_PATHS = (
    ({_ADD: 1, _SUB: 1}, {_ADD: 2, _SUB: 1, _MUL: 0}),
    ({_ADD: 2, _SUB: 2, _MUL: 0}, {_ADD: 2, _SUB: 2, _MUL: 2}),
    ({_ADD: 2, _SUB: 2, _MUL: 1}, {_ADD: 2, _SUB: 2, _MUL: 3, _DIV: 1}),
    ({_ADD: 2, _SUB: 2, _MUL: 2, _DIV: 0}, {_ADD: 3, _SUB: 2, _MUL: 3, _DIV: 3}),
    ({_ADD: 2, _SUB: 2, _MUL: 3, _DIV: 3}, {_ADD: 3, _SUB: 3, _MUL: 4, _DIV: 4}),
)
_COLUMNS = (
    "submission, child_id, at, activity_id, source, operation, fact, text, outcome, "
    "try_number, help_shown, milliseconds, mistake"
)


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
        plans = [
            Plan(tuple(STEPS[operation][step] for operation, step in steps.items()))
            for steps in _PATHS[(number + 2) % len(_PATHS)]
        ]
        with writing(), connection.cursor() as cursor:
            for plan, day in zip(plans, (days[0], own_days[len(own_days) // 2]), strict=True):
                set_plan(child, plan, classroom, at=datetime.combine(day, time(8), ZONE))
            cursor.executemany(
                f"INSERT INTO {Attempt._meta.db_table} ({_COLUMNS}) VALUES ({'%s, ' * 12}%s)",
                list(_rows(child, activity, plans, own_days, count, random)),
            )
            rebuild(child)
    return classroom


def _rows(
    child: Child,
    activity: Activity,
    plans: list[Plan],
    days: list[date],
    count: int,
    random: Random,
) -> Iterator[tuple[object, ...]]:
    """The child improves with time, finds big facts harder, and has one troublesome number."""
    skill, trouble = random.uniform(0.8, 1.02), random.choice((4, 6, 7, 7, 8, 8, 9))
    stored_time = connection.ops.adapt_datetimefield_value
    for index, day in enumerate(days):
        levels, grown = plans[index >= len(days) // 2].levels, index / len(days)
        weights = [4 if level.operation is _MUL else 1 for level in levels]
        at = datetime.combine(day, time(9, 30), ZONE)
        for _turn in range(count * (index + 1) // len(days) - count * index // len(days)):
            fact = random.choice(random.choices(levels, weights)[0].facts)
            hard = max(size_of(fact), 0) * 0.2 + 0.25 * (trouble in (fact.a, fact.b))
            right = random.random() < skill + 0.12 * grown - hard
            given = fact.result if right else _slip(fact, random)
            source = Source.BUILT if random.random() < 0.2 else Source.TURN_QUESTION
            outcome = Outcome.RIGHT if right else Outcome.WRONG
            if source == Source.BUILT and right and random.random() < 0.2:
                outcome = Outcome.PASSED_OVER
            milliseconds = int(random.lognormvariate(8.7 - 0.5 * grown + hard, 0.4))
            at += timedelta(seconds=random.randint(10, 45))
            yield (
                *(UUID(int=random.getrandbits(128)).hex, child.pk.hex, stored_time(at)),
                *(activity.pk, source.value, fact.operation.value, fact.key),
                *(f"{fact.text} = {given}", outcome.value, 1, False, milliseconds),
                "" if right else stored(possible_mistakes(fact, given)),
            )


def _slip(fact: Fact, random: Random) -> int:
    slips = [fact.result + 1, fact.result - 1, fact.result + 2, int(str(fact.result)[::-1])]
    if fact.operation is _MUL:
        slips += [fact.result + fact.a, fact.result - fact.b] * 3 + [fact.a + fact.b]
    return random.choice([slip for slip in slips if slip != fact.result])
