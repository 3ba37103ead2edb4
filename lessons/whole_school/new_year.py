"""Ending a school's year, and taking that back on the same day.

Each class is archived with its roll, and starts afresh under its name, with its teachers and rules.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import Count
from django.utils import timezone
from msgspec import Struct

from lessons.whole_school import jobs
from lessons.whole_school.importing import new_class
from lessons.whole_school.models import NewYear, Promotion
from sleepingqueens.accounts import consent, staff
from sleepingqueens.accounts.dependants import pointing_at
from sleepingqueens.accounts.language_defaults import pass_down
from sleepingqueens.accounts.models import Adult, Child, Classroom, Enrolment, School
from sleepingqueens.accounts.models.circles import unused_class_code
from sleepingqueens.classes import roll
from sleepingqueens.db import batches

KIND = "change a school's year"
CHILDREN_A_STEP = 4


@dataclass(frozen=True)
class Fate:
    """Of a class whose year ends. With no `next_class` or `new_name`, its pupils leave."""

    classroom: Classroom
    next_class: Classroom | None = None
    # The pupils go on together, with their teachers.
    new_name: str = ""


class Archive(Struct, tag=True):
    classroom: int
    # The name and code of each class that takes over its teachers and settings.
    successors: list[tuple[str, str]]


class Promote(Struct, tag=True):
    by: int
    classroom: int
    code: str
    children: list[UUID]


class Restore(Struct, tag=True):
    classroom: int


class Demote(Struct, tag=True):
    promotions: list[int]


class Unmake(Struct, tag=True):
    classroom: int


class Forget(Struct, tag=True):
    pass


AnyStep = Archive | Promote | Restore | Demote | Unmake | Forget


def undoable(school: School) -> NewYear | None:
    return NewYear.objects.filter(school=school, undo_until__gt=timezone.now()).first()


def begin(
    school: School, fates: Sequence[Fate], leaving: Collection[UUID], edition: int, by: Adult
) -> None:
    wanted = {fate.next_class for fate in fates}
    afresh = {
        fate.classroom: unused_class_code()
        for fate in fates
        if not fate.new_name or fate.classroom in wanted
    }
    archives: list[AnyStep] = []
    promotions: list[AnyStep] = []
    named: dict[str, str] = {}
    for fate in fates:
        room, code = fate.classroom, ""
        successors = [(room.name, afresh[room])] if room in afresh else []
        if fate.next_class:
            code = afresh.get(fate.next_class, fate.next_class.code)
        elif fate.new_name:
            code = named.setdefault(fate.new_name.casefold(), unused_class_code())
            successors.append((fate.new_name, code))
        archives.append(Archive(room.pk, successors))
        going = [pk for pk in room.children.values_list("pk", flat=True) if pk not in leaving]
        for start in range(0, len(going) if code else 0, CHILDREN_A_STEP):
            promotions.append(Promote(by.pk, room.pk, code, going[start : start + CHILDREN_A_STEP]))
    zone = ZoneInfo(school.time_zone)
    midnight = datetime.combine(timezone.localdate(timezone=zone) + timedelta(1), time.min, zone)
    with jobs.deciding(school, edition):
        NewYear.objects.filter(school=school).delete()
        NewYear.objects.create(school=school, undo_until=midnight)
        jobs.add(KIND, school, archives + promotions)


def undo(year: NewYear, edition: int) -> None:
    promotions = list(year.promotions.order_by("-pk").values_list("pk", flat=True))
    steps: list[AnyStep] = [Restore(pk) for pk in year.archived.values_list("pk", flat=True)]
    for start in range(0, len(promotions), CHILDREN_A_STEP):
        steps.append(Demote(promotions[start : start + CHILDREN_A_STEP]))
    steps += [Unmake(pk) for pk in year.made.values_list("pk", flat=True)]
    with jobs.deciding(year.school, edition):
        jobs.add(KIND, year.school, [*steps, Forget()])


def leavers_by_class(year: NewYear) -> list[tuple[int, str, int]]:
    """Each archived class that has children who did not go on: its id, its name and how many."""
    present = Enrolment.objects.filter(classroom__school=year.school, classroom__archived_at=None)
    left = Enrolment.objects.filter(classroom__in=year.archived.all())
    left = left.exclude(child__in=present.values("child")).order_by("classroom__name")
    return list(left.values_list("classroom", "classroom__name").annotate(size=Count("pk")))


def forget_old() -> None:
    over = NewYear.objects.filter(undo_until__lt=timezone.now() - timedelta(hours=1))
    batches.delete(Promotion.objects.filter(new_year__in=over))
    batches.delete(over)


def do(school: School, step: AnyStep) -> None:
    if (year := NewYear.objects.filter(school=school).first()) is None:
        return
    if isinstance(step, Forget):
        year.delete()
    elif isinstance(step, Demote):
        for promotion in year.promotions.filter(pk__in=step.promotions).order_by("-pk"):
            _demote(promotion, year)
    elif room := school.classrooms.filter(pk=step.classroom).first():
        if isinstance(step, Archive):
            _archive(room, step, year)
        elif isinstance(step, Promote):
            _promote(room, step, year)
        elif isinstance(step, Restore):
            roll.set_archived(room, False)
        else:
            _unmake(room)


def _archive(old: Classroom, step: Archive, year: NewYear) -> None:
    roll.set_archived(old, True)
    year.archived.add(old)
    kept = {name: getattr(old, name) for name in ("time_zone", "language", "signs", "year_system")}
    for name, code in step.successors:
        new = Classroom.objects.filter(code=code).first()
        if new is None:
            new = new_class(year.school, name=name, code=code, **kept)
            roll.class_renewed.send(Classroom, old=old, new=new)
        year.made.add(new)
        new.promised_to.add(*old.promised_to.all())
        for teacher in staff.own_teachers(old):
            staff.teach(new, teacher)


def _promote(old: Classroom, step: Promote, year: NewYear) -> None:
    if (new := year.school.classrooms.filter(code=step.code, archived_at=None).first()) is None:
        return
    for child in old.children.filter(pk__in=step.children).exclude(classrooms=new):
        # A child who is in two classes goes up once.
        older = not year.promotions.filter(child=child).exists()
        renamed = roll.move([child], old, new, older=older)
        names = (
            {"old_name": renamed[0][0], "new_name": renamed[0][1].display_name} if renamed else {}
        )
        year.promotions.create(child=child, to=new, school_year=child.school_year, **names)
        consent.given(Adult.objects.filter(pk=step.by).first(), [child], new, "moved")


def _demote(promotion: Promotion, year: NewYear) -> None:
    """A child whose old class has let them go since stays where they are."""
    child = Child.objects.get(pk=promotion.child_id)
    if not year.archived.filter(children=child).exists():
        return
    for room in {promotion.to, *year.made.filter(children=child)}:
        roll.remove(child, room)
    child.refresh_from_db()
    child.school_year = promotion.school_year
    if child.display_name == promotion.new_name:
        child.display_name = promotion.old_name
    child.save(update_fields=["school_year", "display_name"])
    pass_down([child.pk])


def _unmake(room: Classroom) -> None:
    """One that has gained a child stays. One that has held a lesson keeps it, archived."""
    if room.children.exists():
        return
    if any(rows.exists() for _relation, rows in pointing_at(room) if rows.model in roll.bulky):
        roll.set_archived(room, True)
    else:
        room.delete()
