from argparse import ArgumentParser
from typing import Any

from charset_normalizer.utils import iana_name
from django.core.management.base import BaseCommand, CommandError

from lessons.rosters import enrolment
from lessons.rosters.command_input import list_in
from lessons.rosters.name_columns import Columns, ListedPupil, Listing, whole_names
from lessons.rosters.reader import read_roster
from sleepingqueens.accounts import consent
from sleepingqueens.accounts.models import Classroom
from sleepingqueens.accounts.school_years import SCHOOL_YEARS
from sleepingqueens.classes.cards import tidy_code
from sleepingqueens.database import writing
from sleepingqueens.management import data_folder


class Command(BaseCommand):
    help = "Read a class list, and print its display names or add its pupils to a class."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="CSV, TSV, text, xlsx or ods; - for standard input")
        what = parser.add_mutually_exclusive_group(required=True)
        what.add_argument("--dry-run", action="store_true", help="print the names, save nothing")
        what.add_argument("--class", dest="code", help="the code of the class to add them to")
        parser.add_argument("--columns", help="by number from 1: FIRST,SURNAME or WHOLE_NAME")
        parser.add_argument("--only", metavar="CLASS", help="one class of a list that has several")
        parser.add_argument("--encoding", type=iana_name, help="such as cp1250 or mac_roman")
        parser.add_argument(
            "--grade", type=int, choices=SCHOOL_YEARS, help="where the list gives none; 0 is K"
        )

    def handle(self, *, file: str, code: str | None, columns: str | None, **options: Any) -> None:
        listing = _read(file, options["encoding"] or "")
        if only := options.get("only"):
            listing = listing.of_class(only)
            if not listing.rows:
                raise CommandError(f"No row of that list is in the class {only!r}.")
        elif several := listing.several_classes:
            self.note(
                f"The list holds several classes ({', '.join(several)}), read here as one. "
                "Choose one with --only, or use import_school."
            )
        chosen = _columns(listing, columns) if columns else listing.columns
        if not listing.sure and not columns:
            doubt = f"Not sure which columns hold the pupils' names. {_advice(listing)}"
            if code is not None or listing.foreign:
                raise CommandError(doubt)
            self.note(doubt)
        pupils, skipped = listing.read(chosen)
        if listing.guessed_encoding:
            self.note("Not Unicode, so read as cp1252. If accents are wrong, give --encoding.")
        if listing.may_hold_adults:
            self.note("The file gives no roles, so teachers and parents may be among these.")
        for row in skipped:
            self.note(f"Skipped. {row}")
        if not pupils:
            raise CommandError("Those columns hold no pupils' names.")
        if code is None:
            outcome = enrolment.match(pupils, None)
        else:
            outcome = self.add(pupils, code, options["grade"])
        for _pupil, name in outcome.new:
            self.stdout.write(name)

    def add(self, pupils: list[ListedPupil], code: str, grade: int | None) -> enrolment.Outcome:
        data_folder.require_site()
        with writing():
            rooms = Classroom.objects.select_for_update(no_key=True).filter(archived_at=None)
            if (room := rooms.filter(code=tidy_code(code)).first()) is None:
                raise CommandError(f"No current class has the code {code!r}.")
            outcome = enrolment.match(pupils, room)
            if outcome.doubtful:
                doubts = "; ".join(
                    f"row {pupil.row} may be {' or '.join(map(str, children))}"
                    for pupil, children in outcome.doubtful
                )
                raise CommandError(
                    f"Nothing is imported: {doubts}. Use Add children on the class's page, "
                    "which asks about each."
                )
            year = enrolment.usual_school_year(room) if grade is None else grade
            consent.given(None, enrolment.save(outcome, room, year), room, "command")
        self.note(f"{room}: {len(outcome.new)} added, {len(outcome.known)} already there.")
        return outcome

    def note(self, line: str) -> None:
        self.stderr.write(line, style_func=str)


def _read(file: str, encoding: str) -> Listing:
    with list_in(file) as data:
        return read_roster(data, file, encoding)


def _columns(listing: Listing, text: str) -> Columns:
    offered = {str(number): number for number in listing.headings}
    parts = text.replace(",", " ").split()
    if len(parts) not in (1, 2) or not set(parts) <= set(offered):
        raise CommandError(f"--columns {text} does not name them. {_advice(listing)}")
    if len(set(parts)) == 2:
        return Columns(offered[parts[0]], offered[parts[1]])
    return whole_names(offered[parts[0]], listing.headings, listing.rows)


def _advice(listing: Listing) -> str:
    found = ", ".join(f"{n} ({h})" if h else str(n) for n, h in listing.headings.items())
    return f"Give --columns FIRST,SURNAME or --columns WHOLE_NAME, choosing from: {found}."
