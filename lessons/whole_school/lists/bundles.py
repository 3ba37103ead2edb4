"""OneRoster 1.1 and 1.2 CSV, and Microsoft School Data Sync 2.1.

The class-list reader finds the names in users.csv. The other files say who is a pupil, and where.
"""

import re
from collections import defaultdict
from dataclasses import replace
from datetime import date

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lessons.rosters.headings import NO, Kind, school_year
from lessons.rosters.limits import Unreadable
from lessons.rosters.loose_text import fold
from lessons.rosters.name_columns import ListedPupil
from lessons.rosters.reader import listing_in
from lessons.rosters.zips import files_in
from lessons.whole_school.lists.school_list import Faults, ListedClass, SchoolList, check_size
from lessons.whole_school.lists.tables import Record, Table, addresses_in, read_table
from sleepingqueens.right_of_way import give_way

USERS, CLASSES, ENROLMENTS, ROLES = "users.csv", "classes.csv", "enrollments.csv", "roles.csv"
MANIFEST = "manifest.csv"
COLUMNS = {
    USERS: "sourcedId givenName",
    CLASSES: "sourcedId title",
    ENROLMENTS: "classSourcedId userSourcedId role",
    ROLES: "userSourcedId role",
    MANIFEST: "propertyName value",
}
PUPIL = "student"
TEACHER = re.compile(r"teacher|professor|instructor|lecturer|faculty", re.IGNORECASE)
MATHS = re.compile(r"math|matem|numeracy", re.IGNORECASE)


def read_bundle(data: bytes, encoding: str = "") -> SchoolList:
    files = files_in(data, COLUMNS)
    tables = {name: read_table(name, files[name], encoding, COLUMNS[name]) for name in files}
    _check_whole(tables)
    return _Bundle(tables).read()


def _check_whole(tables: dict[str, Table]) -> None:
    # OneRoster 1.1 has the roles in users.csv.
    roles_apart = USERS in tables and "role" not in tables[USERS].headings
    needed = [USERS, CLASSES, ENROLMENTS, *([ROLES] if roles_apart else [])]
    missing = _("%(file)s is missing from the zip.")
    faults = Faults(missing % {"file": name} for name in needed if name not in tables)
    for record in tables[MANIFEST].records if MANIFEST in tables else ():
        is_needed = f"{record['propertyname'].lower().removeprefix('file.')}.csv" in needed
        if is_needed and record["value"].lower() == "delta":
            faults.add(MANIFEST, record.number, _("it holds only changes. Export in bulk."))
    faults.refuse()


class _Bundle:
    def __init__(self, tables: dict[str, Table]) -> None:
        self.tables, self.faults = tables, Faults()
        self.users, self.classes = self._by_id(USERS), self._by_id(CLASSES)
        self.roles = self._by_user(ROLES) if ROLES in tables else {}
        self.enrolments = self._by_user(ENROLMENTS)
        for record in tables[ENROLMENTS].records:
            self._knows(self.classes, CLASSES, ENROLMENTS, record, "classsourcedid")
        self.faults.refuse()
        self.days = {name: self._day_of(name) for name in (ROLES, ENROLMENTS)}
        self.found = SchoolList(guessed_encoding=tables[USERS].sheet.guessed_encoding)
        self.places: dict[str, int] = {}

    def read(self) -> SchoolList:
        seats = {key: places for key in self.users if (places := self._seats_of(key))}
        chosen = {key: min(places, key=self._preference) for key, places in seats.items()}
        check_size(len(chosen), len({seat["classsourcedid"] for seat in chosen.values()}))
        named = self._named([self.users[key].number for key in chosen])
        for key, seat in sorted(chosen.items(), key=lambda pair: pair[1].number):
            if pupil := named.get(self.users[key].number):
                pupil = replace(pupil, school_year=self._year_of(pupil, key, seat))
                self.found.pupils.append((pupil, self._place_of(seat["classsourcedid"])))
            else:
                self.faults.add(USERS, self.users[key].number, _("this pupil has no first name."))
        self.faults.refuse()
        self._add_teachers()
        if count := sum(len({s["classsourcedid"] for s in each}) > 1 for each in seats.values()):
            note = ngettext(
                "%(count)d pupil is in several classes, and goes in their home or maths class.",
                "%(count)d pupils are in several classes, and go in their home or maths class.",
                count,
            )
            self.found.notes.append(note % {"count": count})
        return self.found

    def _by_id(self, file: str) -> dict[str, Record]:
        found: dict[str, Record] = {}
        for record in self.tables[file].records:
            first = found.setdefault(record["sourcedid"], record)
            if not record["sourcedid"]:
                self.faults.add(file, record.number, _("it has no sourcedId."))
            elif first.cells != record.cells:
                same = _("row %(row)d has the same id.") % {"row": first.number}
                self.faults.add(file, record.number, same)
        return found

    def _by_user(self, file: str) -> dict[str, list[Record]]:
        found = defaultdict(list)
        for record in self.tables[file].records:
            if self._knows(self.users, USERS, file, record, "usersourcedid"):
                found[record["usersourcedid"]].append(record)
        return found

    def _knows(
        self, known: dict[str, Record], where: str, file: str, record: Record, heading: str
    ) -> bool:
        give_way()
        if record[heading] not in known and not record.is_deleted:
            words = {"id": record[heading][:60], "file": where}
            self.faults.add(file, record.number, _("the id “%(id)s” is not in %(file)s.") % words)
        return record[heading] in known

    def _day_of(self, file: str) -> date:
        """In an export from an earlier year every pupil's dates are over, and nobody has left."""
        today, records = (
            timezone.now().date(),
            self.tables[file].records if file in self.tables else [],
        )
        is_old = all(each.ended_before(today) for each in records if _is_pupil(each))
        return date.min if is_old else today

    def _current(self, file: str, records: list[Record]) -> list[Record]:
        return [r for r in records if not r.is_deleted and not r.ended_before(self.days[file])]

    def _is_gone(self, user: Record) -> bool:
        return user.is_deleted or user["enableduser"].lower() in NO

    def _seats_of(self, key: str) -> list[Record]:
        """A pupil's present enrolments. Anybody else is counted, and has none."""
        give_way()
        user, enrolled = self.users[key], self.enrolments.get(key, [])
        roles = list(
            filter(_is_pupil, self.roles.get(key) or ([user] if user["role"] else enrolled))
        )
        seats = [
            each
            for each in self._current(ENROLMENTS, enrolled)
            if _is_pupil(each) and not self.classes[each["classsourcedid"]].is_deleted
        ]
        if not roles:
            self.found.adults += 1
        elif self._is_gone(user) or not self._current(ROLES, roles) or (enrolled and not seats):
            self.found.leavers += 1
        elif not seats:
            self.faults.add(USERS, user.number, _("this pupil is in no class."))
        else:
            return seats
        return []

    def _preference(self, seat: Record) -> tuple[bool, bool]:
        room = self.classes[seat["classsourcedid"]]
        is_maths = MATHS.search(f"{room['title']} {room['subjects']}")
        return room["classtype"].lower() != "homeroom", not is_maths

    def _named(self, numbers: list[int]) -> dict[int, ListedPupil]:
        sheet, wanted = self.tables[USERS].sheet, set(numbers)
        if not wanted:
            return {}
        heading = next(number for number, row in enumerate(sheet.rows, 1) if row)
        rows = [row if n in wanted or n == heading else [] for n, row in enumerate(sheet.rows, 1)]
        try:
            listing = listing_in([replace(sheet, rows=rows)])
        except Unreadable as refusal:
            raise Unreadable(f"{USERS}: {refusal.message}") from None
        # The roles have said who is a pupil, whatever a name looks like.
        listing = replace(listing, rows=[replace(row, skip=None) for row in listing.rows])
        return {pupil.row: pupil for pupil in listing.read(listing.columns)[0]}

    def _year_of(self, pupil: ListedPupil, key: str, seat: Record) -> int | None:
        given = [role["grade"] for role in self.roles.get(key, ())]
        given.append(self.classes[seat["classsourcedid"]]["grades"])
        years = [pupil.school_year, *(school_year(each, Kind.GRADE) for each in given if each)]
        return next((year for year in years if year is not None), None)

    def _place_of(self, key: str) -> int:
        if key not in self.places:
            title = name = (self.classes[key]["title"] or key)[:56]
            taken, number = {fold(each.name) for each in self.found.classes}, 1
            while fold(name) in taken:
                name = f"{title} {(number := number + 1)}"
            self.places[key] = len(self.found.classes)
            self.found.classes.append(ListedClass(name, key[:100]))
        return self.places[key]

    def _add_teachers(self) -> None:
        for key, records in self.enrolments.items():
            user = self.users[key]
            for record in self._current(ENROLMENTS, records):
                place = self.places.get(record["classsourcedid"])
                if place is None or not TEACHER.search(record["role"]) or self._is_gone(user):
                    continue
                room = self.found.classes[place]
                addresses = addresses_in(f"{user['email']} {user['username']}")
                if not addresses:
                    note = _("A teacher of %(name)s has no email address, and is not invited.")
                    self.found.notes.append(note % {"name": room.name})
                elif addresses[0] not in room.teachers:
                    room.teachers.append(addresses[0])


def _is_pupil(record: Record) -> bool:
    return record["role"].lower() == PUPIL
