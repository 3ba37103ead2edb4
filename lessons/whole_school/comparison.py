"""How a list differs from the school as it stands. Nothing is changed here."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import StrEnum, auto

from django.db.models import F

from lessons.rosters.enrolment import name_hashes
from lessons.rosters.loose_text import fold
from lessons.rosters.name_columns import ListedPupil
from lessons.rosters.names import could_be, display_names
from lessons.whole_school.lists.school_list import ListedClass, SchoolList
from sleepingqueens.accounts.models import Classroom, Enrolment, School
from sleepingqueens.right_of_way import give_way
from sleepingqueens.schools.access import current_classes


class What(StrEnum):
    JOINS = auto()
    MOVES = auto()
    # From an archived class, or from among the leavers.
    RETURNS = auto()
    LEAVES = auto()
    # The list gives another school year.
    YEAR = auto()
    # In the class already, under a name that is not surely theirs.
    LIKELY = auto()


@dataclass
class Change:
    what: What
    name: str
    pupil: ListedPupil | None = None
    enrolment: Enrolment | None = None
    # Whether it is ticked to begin with.
    usual: bool = True

    @property
    def key(self) -> str:
        """The same in a later comparison only if the change is."""
        row, enrolment = self.pupil and self.pupil.row, self.enrolment and self.enrolment.pk
        return f"{self.what}-{row or 0}-{enrolment or 0}"


@dataclass
class ClassChanges:
    listed: ListedClass
    # None for one that is yet to be made.
    classroom: Classroom | None
    changes: list[Change] = field(default_factory=list)
    unchanged: list[tuple[ListedPupil, Enrolment]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.classroom.name if self.classroom else self.listed.name


@dataclass
class Comparison:
    classes: list[ClassChanges]
    leavers: list[Change]
    # By row.
    hashes: dict[int, str]

    @property
    def changes(self) -> list[Change]:
        return [change for each in self.classes for change in each.changes] + self.leavers


def names_in(listed: SchoolList) -> list[tuple[str, str]]:
    """Each pupil's class and display name in a school that has nobody yet."""
    classes = [ClassChanges(each, None) for each in listed.classes]
    for pupil, place in listed.pupils:
        classes[place].changes.append(Change(What.JOINS, "", pupil))
    for each in classes:
        _name_newcomers(each, [])
    shown = {c.pupil.row: c.name for each in classes for c in each.changes if c.pupil}
    return [(classes[place].name, shown[pupil.row]) for pupil, place in listed.pupils]


def compare(listed: SchoolList, school: School) -> Comparison:
    classes = _classes(listed, list(current_classes(school)))
    hashes = name_hashes([pupil for pupil, _place in listed.pupils])
    rows = Enrolment.objects.filter(classroom__school=school).select_related("child", "classroom")
    everybody = list(rows.order_by(F("classroom__archived_at").desc(nulls_first=True), "-pk"))
    rooms = {pupil.row: classes[place].classroom for pupil, place in listed.pupils}
    roll = _Roll(everybody, hashes, rooms)
    roll.recognise([pupil for pupil, _place in listed.pupils])
    for pupil, place in listed.pupils:
        if change := roll.change_for(pupil):
            classes[place].changes.append(change)
        else:
            classes[place].unchanged.append((pupil, roll.found[pupil.row]))
    for each in classes:
        _name_newcomers(each, [e.child.display_name for e in roll.by_class[each.classroom]])
    in_list = {each.classroom for each in classes}
    # A list of one year group says nothing of the others, nor any list of a child added by hand.
    leavers = [
        Change(
            What.LEAVES, e.child.display_name, None, e, e.classroom in in_list and bool(e.source_id)
        )
        for e in sorted(everybody, key=lambda e: (e.classroom.name, e.child.display_name))
        if e.child_id not in roll.claimed and not e.classroom.archived_at
    ]
    return Comparison(classes, leavers, hashes)


def _classes(listed: SchoolList, current: list[Classroom]) -> list[ClassChanges]:
    """By id, and then by name."""
    found = [ClassChanges(each, None) for each in listed.classes]
    for by_id in (True, False):
        for each in found:
            wanted = each.listed.source_id if by_id else fold(each.listed.name) or each.listed.name
            same = (
                c for c in current if wanted == (c.source_id if by_id else fold(c.name) or c.name)
            )
            if wanted and not each.classroom and (room := next(same, None)):
                each.classroom = room
                current.remove(room)
    return found


def _name_newcomers(room: ClassChanges, taken: list[str]) -> None:
    give_way()
    new = [(each, each.pupil) for each in room.changes if each.what is What.JOINS and each.pupil]
    known = [each for each in room.changes if each.enrolment]
    others = [pupil for pupil, _enrolment in room.unchanged] + [c.pupil for c in known if c.pupil]
    shown = display_names(
        [pupil.name for _change, pupil in new],
        classmates=[pupil.name for pupil in others],
        taken=taken + [each.name for each in known],
    )
    for (change, _pupil), name in zip(new, shown, strict=True):
        change.name = name


class _Roll:
    """Everybody who is or was in the school, those in a present class first."""

    def __init__(
        self, everybody: list[Enrolment], hashes: dict[int, str], rooms: dict[int, Classroom | None]
    ) -> None:
        self.everybody, self.hashes, self.rooms = everybody, hashes, rooms
        self.by_class: defaultdict[Classroom | None, list[Enrolment]] = defaultdict(list)
        for each in everybody:
            self.by_class[each.classroom].append(each)
        self.found: dict[int, Enrolment] = {}
        self.claimed: set[Hashable] = set()

    def recognise(self, pupils: list[ListedPupil]) -> None:
        """The surest signs first. A name alone counts only where an id does not say otherwise."""
        hashes, rooms = self.hashes, self.rooms
        self._pair(pupils, lambda p: p.source_id, lambda e: e.source_id)
        self._pair(
            pupils, lambda p: (rooms[p.row], hashes[p.row]), lambda e: (e.classroom, e.name_hash)
        )
        namesakes = Counter(hashes[each.row] for each in pupils if each.row not in self.found)
        alone = [each for each in pupils if namesakes[hashes[each.row]] == 1]
        self._pair(alone, lambda p: hashes[p.row], lambda e: e.name_hash)
        for pupil in pupils:
            if pupil.row not in self.found:
                free = self._free(pupil, self.by_class[rooms[pupil.row]])
                alike = [each for each in free if could_be(pupil.name, each.child.display_name)]
                by_hand = [each for each in alike if not each.name_hash or not each.source_id]
                self._claim(pupil, by_hand[:1] if len(by_hand) == 1 else [])

    def change_for(self, pupil: ListedPupil) -> Change | None:
        if (enrolment := self.found.get(pupil.row)) is None:
            return Change(What.JOINS, "", pupil)
        if enrolment.classroom != self.rooms[pupil.row]:
            what = What.RETURNS if enrolment.classroom.archived_at else What.MOVES
        elif enrolment.name_hash != self.hashes[pupil.row]:
            what = What.LIKELY
        elif pupil.school_year not in (None, enrolment.child.school_year):
            what = What.YEAR
        else:
            return None
        return Change(what, enrolment.child.display_name, pupil, enrolment)

    def _pair(
        self,
        pupils: list[ListedPupil],
        of_pupil: Callable[[ListedPupil], Hashable],
        of_enrolment: Callable[[Enrolment], Hashable],
    ) -> None:
        pool = defaultdict(list)
        for each in self.everybody:
            pool[of_enrolment(each)].append(each)
        for pupil in pupils:
            if pupil.row not in self.found and (key := of_pupil(pupil)):
                self._claim(pupil, self._free(pupil, pool.get(key, [])))

    def _free(self, pupil: ListedPupil, among: list[Enrolment]) -> list[Enrolment]:
        give_way()
        return [
            each
            for each in among
            if each.child_id not in self.claimed
            and (not pupil.source_id or each.source_id in ("", pupil.source_id))
        ]

    def _claim(self, pupil: ListedPupil, among: list[Enrolment]) -> None:
        if among:
            here = (each for each in among if each.classroom == self.rooms[pupil.row])
            best = next(here, among[0])
            # Ids are given out again, so one that an earlier pupil had needs the name too.
            same_name = best.name_hash == self.hashes[pupil.row]
            if (
                same_name
                or not best.classroom.archived_at
                or could_be(pupil.name, best.child.display_name)
            ):
                self.found[pupil.row] = best
                self.claimed.add(best.child_id)
