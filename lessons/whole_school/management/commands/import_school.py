from argparse import ArgumentParser
from typing import Any

from charset_normalizer.utils import iana_name
from django.core.management.base import BaseCommand, CommandError

from lessons.rosters.command_input import list_in
from lessons.whole_school import importing, jobs
from lessons.whole_school.comparison import What, compare, names_in
from lessons.whole_school.lists.reading import read_school
from lessons.whole_school.lists.school_list import SchoolList
from sleepingqueens.accounts import invitations
from sleepingqueens.accounts.models import School
from sleepingqueens.management import data_folder


class Command(BaseCommand):
    help = "Read a whole school's list, and print its classes or bring a school up to date."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", help="a spreadsheet with a class column, or a OneRoster or School Data Sync zip"
        )
        what = parser.add_mutually_exclusive_group(required=True)
        what.add_argument(
            "--dry-run", action="store_true", help="print class and name, save nothing"
        )
        what.add_argument("--school", metavar="ID", help="the number in the school's address")
        parser.add_argument(
            "--leavers",
            action="store_true",
            help="take out pupils whose ids the list no longer has",
        )
        parser.add_argument("--encoding", type=iana_name, help="such as cp1250 or mac_roman")

    def handle(self, *, file: str, school: str | None, leavers: bool, **options: Any) -> None:
        with list_in(file) as data:
            listed = read_school(data, file, options["encoding"] or "")
        if listed.guessed_encoding:
            self.note("Not Unicode, so read as cp1252. If accents are wrong, give --encoding.")
        for note in listed.notes:
            self.note(note)
        if listed.adults or listed.leavers:
            self.note(f"Skipped adults: {listed.adults}. Skipped leavers: {listed.leavers}.")
        lines = (
            names_in(listed) if school is None else self.bring_in(listed, _school(school), leavers)
        )
        for room, name in lines:
            self.stdout.write(f"{room}\t{name}")

    def bring_in(self, listed: SchoolList, school: School, leavers: bool) -> list[tuple[str, str]]:
        """Gives the newcomers. What needs a lead's eye is left, and named."""
        found = compare(listed, jobs.settled(school))
        unsure = {What.LIKELY} if leavers else {What.LIKELY, What.LEAVES}
        left = [each for each in found.changes if each.what in unsure or not each.usual]
        ticked = {each.key for each in found.changes} - {each.key for each in left}
        try:
            done = importing.apply(found, ticked, school, school.edition, None)
        except jobs.Outdated:
            raise CommandError("The school was changed meanwhile. Run this again.") from None
        for each in left:
            why = (
                "is not on the list" if each.what is What.LEAVES else "has another name on the list"
            )
            room = each.enrolment and each.enrolment.classroom
            self.note(f"Left as they are: {each.name} of {room} {why}.")
        joined = done[What.JOINS] + done[What.RETURNS]
        self.note(f"{school}: {joined} joined, {done[What.MOVES]} moved, {done[What.LEAVES]} left.")
        if waiting := invitations.usable().filter(school=school).count():
            self.note(f"Invitations waiting on the school's Staff page: {waiting}.")
        new = [
            (room, each) for room in found.classes for each in room.changes if not each.enrolment
        ]
        return [(room.name, each.name) for room, each in new]

    def note(self, line: str) -> None:
        self.stderr.write(line, style_func=str)


def _school(given: str) -> School:
    data_folder.require_site()
    schools = {str(each.pk): each for each in School.objects.order_by("pk")}
    if given not in schools:
        known = ", ".join(f"{key} ({each.name})" for key, each in schools.items())
        hint = f"Choose from: {known}." if known else "Set one up first, under Classes."
        raise CommandError(f"No school has the id {given!r}. {hint}")
    return schools[given]
