"""Who is in the demo school. Each simulated child is named after their picture."""

from dataclasses import dataclass
from random import Random
from uuid import UUID

from django.contrib.auth.hashers import make_password

from games.demo.pupils import Mind
from lessons.maths.levels import SUMS, Level, Plan
from lessons.maths.mistakes import Mistake
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from sleepingqueens.accounts import consent
from sleepingqueens.accounts.choices import AVATARS
from sleepingqueens.accounts.models import Adult, Child, Classroom
from sleepingqueens.accounts.models.circles import unused_class_code
from sleepingqueens.accounts.school_years import likely_system
from sleepingqueens.classes.models import Group
from sleepingqueens.guardians import codes, links

ZONE = "Europe/London"
# No mail can reach this domain.
TEACHER, PARENT = "teacher@demo.invalid", "parent@demo.invalid"
LEAD = "lead@demo.invalid"
CLASS_NAMES = ("Oak", "Willow", "Hazel", "Rowan", "Birch", "Maple")
PUPILS = 13
_HABITS = (Mistake.NEIGHBOUR, Mistake.OFF_BY_ONE, Mistake.NEIGHBOUR, Mistake.WRONG_OPERATION)
# By ability, the least able first.
_GROUPS = ("Moons", "Rainbows", "Starfish")
# A plan for each group, and then the one that the most able move up to.
_TABLE_PLANS = (
    Plan((Level(Operation.MUL, tables=(2, 3, 5, 10)),)),
    Plan((Level(Operation.MUL, tables=(2, 4, 5, 7, 10)),)),
    Plan((Level(Operation.MUL, tables=(2, 3, 4, 5, 7, 10)),)),
    Plan((Level(Operation.MUL, tables=tuple(range(2, 11))), Level(Operation.DIV, tables=(2,)))),
)
_SUM_PLANS = (
    Plan((Level(Operation.ADD, within=10),)),
    Plan(tuple(Level(operation, within=10) for operation in SUMS)),
    Plan((Level(Operation.ADD, within=20), Level(Operation.SUB, within=10))),
    Plan(tuple(Level(operation, within=20) for operation in SUMS)),
)


@dataclass
class SimulatedClass:
    classroom: Classroom
    # By ability, the least able first. The pupil who never plays is in none.
    groups: list[list[Child]]
    learns_tables: bool

    def move_up(self) -> None:
        """The teacher gives the most able group something harder."""
        harder = (_TABLE_PLANS if self.learns_tables else _SUM_PLANS)[-1]
        for child in self.groups[-1]:
            set_plan(child, harder, self.classroom)


def make_adult(email: str, name: str) -> Adult:
    adult = Adult.objects.create(email=email, name=name, password=make_password(None))
    adult.families.create(time_zone=ZONE, year_system=likely_system(ZONE))
    return adult


def make_class(
    number: int, teacher: Adult, minds: dict[UUID, Mind], random: Random
) -> SimulatedClass:
    """Classes learn their tables and their sums by turns."""
    tables = number % 2 == 0
    classroom = teacher.classrooms.create(
        name=f"{CLASS_NAMES[number]} (simulated)",
        time_zone=ZONE,
        year_system=likely_system(ZONE),
        code=unused_class_code(),
    )
    children = [_child(avatar, 3 if tables else 1) for avatar in list(AVATARS)[:PUPILS]]
    classroom.children.add(*children)
    consent.given(teacher, children, classroom, "added")
    players = random.sample(children[:-1], PUPILS - 1)
    size, groups = len(players) // len(_GROUPS), []
    for place, name in enumerate(_GROUPS):
        groups.append(members := players[place * size : (place + 1) * size])
        Group.objects.create(classroom=classroom, name=name).children.set(members)
        for child in members:
            ability = (place + random.random()) / len(_GROUPS)
            weak_table = random.choice((7, 7, 4) if place else (3,))
            minds[child.pk] = Mind(ability, weak_table, random.choice(_HABITS), random)
            set_plan(child, (_TABLE_PLANS if tables else _SUM_PLANS)[place], classroom)
    return SimulatedClass(classroom, groups, tables)


def make_family(
    parent: Adult, room: SimulatedClass, minds: dict[UUID, Mind], random: Random
) -> list[Child]:
    """A pupil, by the teacher's code, and a younger child who plays only at home."""
    pupil, younger = room.groups[1][0], _child(list(AVATARS)[-1], 0)
    links.redeem(codes.issue(room.classroom, [pupil])[0], parent)
    family = parent.families.get()
    family.children.add(younger)
    consent.given(parent, [younger], family, "added")
    minds[younger.pk] = Mind(0.4, 0, Mistake.OFF_BY_ONE, random)
    return [pupil, younger]


def _child(avatar: str, school_year: int) -> Child:
    return Child.objects.create(display_name=avatar.title(), avatar=avatar, school_year=school_year)
