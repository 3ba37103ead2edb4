"""Carrying out the changes that a lead confirmed. Nobody is erased."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import TypeVar
from uuid import UUID
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from msgspec import Struct

from lessons.rosters.enrolment import USUAL_SCHOOL_YEAR, Newcomer, enrol, usual_school_year
from lessons.whole_school import jobs
from lessons.whole_school.comparison import ClassChanges, Comparison, What
from sleepingqueens.accounts import consent, staff
from sleepingqueens.accounts.models import Adult, Child, Classroom, Enrolment, School
from sleepingqueens.accounts.models.circles import unused_class_code
from sleepingqueens.classes import roll

KIND = "import a school"
NEWCOMERS_A_STEP, KNOWN_A_STEP = 40, 4
Item = TypeVar("Item")


class _Step(Struct, tag=True):
    # None at the command line.
    by: int | None
    # The class's code, since it may not exist yet.
    code: str


class OpenClass(_Step):
    name: str
    source_id: str
    teachers: list[str]
    is_new: bool


class Enrol(_Step):
    newcomers: list[Newcomer]


class Known(Struct):
    child: UUID
    classroom: int
    source_id: str
    name_hash: str
    school_year: int | None


class Settle(_Step):
    """Brings children whom the school knows into the class, if they are not in it."""

    known: list[Known]


class Leave(_Step):
    name: str
    enrolments: list[int]


AnyStep = OpenClass | Enrol | Settle | Leave


def apply(
    comparison: Comparison, ticked: Collection[str], school: School, edition: int, by: Adult | None
) -> Counter[What]:
    """Gives how many of each change were made."""
    who = by.pk if by else None
    steps: list[AnyStep] = []
    leaving = [c.enrolment.pk for c in comparison.leavers if c.enrolment and c.key in ticked]
    today = timezone.localdate(timezone=ZoneInfo(school.time_zone))
    name, code = _("Leavers, %(day)s") % {"day": date_format(today, "j M Y")}, unused_class_code()
    steps += [Leave(who, code, name, some) for some in _in_lots(leaving, KNOWN_A_STEP)]
    for room in comparison.classes:
        steps += _steps_for(room, ticked, comparison.hashes, who)
    with jobs.deciding(school, edition):
        jobs.add(KIND, school, steps)
    return Counter(change.what for change in comparison.changes if change.key in ticked)


def _steps_for(
    room: ClassChanges, ticked: Collection[str], hashes: dict[int, str], by: int | None
) -> list[AnyStep]:
    changes = [(each, each.pupil) for each in room.changes if each.pupil and each.key in ticked]
    if not changes and not room.classroom:
        return []
    code, listed = room.classroom.code if room.classroom else unused_class_code(), room.listed
    years = Counter(p.school_year for _c, p in changes if p.school_year is not None)
    usual = max(years, key=years.__getitem__, default=USUAL_SCHOOL_YEAR)
    if room.unchanged:
        usual = usual_school_year(room.classroom)
    newcomers = [
        Newcomer(
            c.name, usual if p.school_year is None else p.school_year, p.source_id, hashes[p.row]
        )
        for c, p in changes
        if c.what is What.JOINS
    ]
    pairs = [(pupil, change.enrolment) for change, pupil in changes if change.enrolment]
    pairs += [(p, e) for p, e in room.unchanged if p.source_id and not e.source_id]
    known = [
        Known(e.child_id, e.classroom_id, p.source_id or e.source_id, hashes[p.row], p.school_year)
        for p, e in pairs
    ]
    return [
        OpenClass(by, code, listed.name, listed.source_id, listed.teachers, not room.classroom),
        *(Settle(by, code, some) for some in _in_lots(known, KNOWN_A_STEP)),
        *(Enrol(by, code, some) for some in _in_lots(newcomers, NEWCOMERS_A_STEP)),
    ]


def _in_lots(items: list[Item], size: int) -> Iterator[list[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def do(school: School, step: AnyStep) -> None:
    by = Adult.objects.filter(pk=step.by or 0).first()
    if isinstance(step, Leave):
        _leave(school, step)
        return
    if isinstance(step, OpenClass) and step.is_new:
        new_class(school, name=step.name, code=step.code)
    if (room := school.classrooms.filter(code=step.code, archived_at=None).first()) is None:
        return
    if isinstance(step, OpenClass):
        _staff(room, school, step, by)
    elif isinstance(step, Enrol):
        consent.given(by, enrol(room, step.newcomers), room, "imported" if step.by else "command")
    else:
        for known in step.known:
            _settle(known, room, by, "moved" if step.by else "command")


def new_class(school: School, **details: object) -> Classroom:
    usual = {name: getattr(school, name) for name in ("time_zone", "language", "year_system")}
    room = Classroom.objects.create(**{"code": unused_class_code()} | usual | details)
    staff.bring_in(room, school)
    return room


def _staff(room: Classroom, school: School, step: OpenClass, by: Adult | None) -> None:
    if step.source_id:
        Classroom.objects.filter(pk=room.pk).update(source_id=step.source_id)
    for email in step.teachers:
        if post := school.posts.filter(listed_as=email).select_related("adult").first():
            staff.teach(room, post.adult)
        else:
            staff.invite(school, email, by, classes=[room])


def _settle(known: Known, room: Classroom, by: Adult | None, how: str) -> None:
    places = Enrolment.objects.filter(child=known.child)
    if (old := places.filter(classroom=known.classroom).first()) is None:
        return
    if old.classroom != room:
        roll.move([old.child], old.classroom, room)
        consent.given(by, [old.child], room, how)
    places.filter(classroom=room).update(source_id=known.source_id, name_hash=known.name_hash)
    child = Child.objects.get(pk=known.child)
    if known.school_year is not None and known.school_year != child.school_year:
        child.school_year = known.school_year
        child.save(update_fields=["school_year"])


def _leave(school: School, step: Leave) -> None:
    """An archived class of the leads' keeps their records, and knows them if they come back."""
    leavers = school.classrooms.filter(code=step.code).first() or new_class(
        school, name=step.name, code=step.code, archived_at=timezone.now()
    )
    for old in Enrolment.objects.filter(pk__in=step.enrolments, classroom__school=school):
        spelling = {"source_id": old.source_id, "name_hash": old.name_hash}
        leavers.enrolments.get_or_create(child=old.child, defaults=spelling)
        roll.remove(old.child, old.classroom)
