"""Reading a school's file: a zip from its system, or a spreadsheet with a class column."""

from collections import Counter
from dataclasses import replace
from pathlib import PurePath

from django.utils.translation import gettext as _

from lessons.rosters.limits import Unreadable, for_a_school
from lessons.rosters.name_columns import Listing, Skip
from lessons.rosters.reader import listing_in
from lessons.rosters.sheets import read_sheets
from lessons.rosters.zips import is_bundle
from lessons.whole_school.lists.bundles import read_bundle
from lessons.whole_school.lists.school_list import Faults, ListedClass, SchoolList, check_size
from lessons.whole_school.lists.tables import addresses_in


def read_school(data: bytes, filename: str = "", encoding: str = "") -> SchoolList:
    with for_a_school():
        if is_bundle(data):
            found = read_bundle(data, encoding)
        else:
            listing = listing_in(read_sheets(data, filename, encoding), filename)
            found = _by_column(listing, PurePath(filename).name)
    if not found.pupils:
        raise Unreadable(_("That list has no pupils in it, only headings, adults or leavers."))
    return found


def _by_column(listing: Listing, file: str) -> SchoolList:
    if not listing.sure:
        raise Unreadable(_("Head the names’ columns “First name” and “Surname”, once each."))
    names = listing.classes
    if not names:
        raise Unreadable(_("No column names each pupil’s class. Head one “Class”."))
    check_size(sum(not row.skip for row in listing.rows), len(names))
    pupils, skipped = listing.read(listing.columns)
    why = Counter(each.why for each in skipped)
    found = SchoolList(
        [ListedClass(name) for name in names],
        adults=why[Skip.STAFF],
        leavers=why[Skip.LEFT],
        notes=[str(each) for each in skipped if each.why not in (Skip.STAFF, Skip.LEFT)],
        guessed_encoding=listing.guessed_encoding,
    )
    places = {name.casefold(): place for place, name in enumerate(names)}
    rows, faults = {row.number: row for row in listing.rows}, Faults()
    ids = [pupil.source_id for pupil in pupils]
    # Some lists just number their rows, and those numbers move from one list to the next.
    numbered = len(ids) > 1 and ids == [str(n) for n in range(1, len(ids) + 1)]
    first_rows: dict[str, int] = {}
    for pupil in pupils:
        row = rows[pupil.row]
        if (place := places.get(row.class_name.casefold())) is None:
            faults.add(file, row.number, _("this pupil is in no class."))
            continue
        if (
            pupil.source_id
            and (first := first_rows.setdefault(pupil.source_id, row.number)) != row.number
        ):
            faults.add(file, row.number, _("row %(row)d has the same id.") % {"row": first})
        found.pupils.append((replace(pupil, source_id="") if numbered else pupil, place))
        teachers = found.classes[place].teachers
        if row.teacher_email not in teachers:
            teachers += [each for each in addresses_in(row.teacher_email) if each not in teachers]
    faults.refuse()
    return found
