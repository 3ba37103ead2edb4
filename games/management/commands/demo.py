from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.demo import people, removal, school
from games.demo.models import DemoSchool
from sleepingqueens.accounts.models import Adult
from sleepingqueens.management import data_folder

MOST_WEEKS = 40


class Command(BaseCommand):
    help = "Make a demo school by simulated play, and print how to sign in."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--classes", type=int, metavar="N", help="default: 1, or 3 with --school"
        )
        parser.add_argument(
            "--school",
            action="store_true",
            dest="with_lead",
            help="put them in a school, with a lead",
        )
        parser.add_argument("--weeks", type=int, default=3, metavar="N", help="default: 3")
        parser.add_argument("--remove", action="store_true", help="delete the demo school")

    def handle(self, *, classes: int | None, weeks: int, remove: bool, **options: Any) -> None:
        with_lead = options.get("with_lead", False)
        if classes is None:
            classes = 3 if with_lead else 1
        if not 1 <= classes <= len(people.CLASS_NAMES):
            raise CommandError(f"--classes must be from 1 to {len(people.CLASS_NAMES)}.")
        if not 1 <= weeks <= MOST_WEEKS:
            raise CommandError(f"--weeks must be from 1 to {MOST_WEEKS}.")
        data_folder.prepare(self.say)
        found = DemoSchool.objects.first()
        if found and any(adult.is_admin for adult in found.adults):
            raise CommandError("A demo account has been made an admin, so it is left alone.")
        if remove:
            if found:
                self.remove(found)
            self.say("The demo school is removed." if found else "There is no demo school.")
            return
        if found and not (found.finished and found.adults):
            self.remove(found)
            found = None
        if found:
            self.say("The demo school is already here. To make it afresh, use --remove first.")
        elif taken := Adult.objects.filter(
            email__in=[people.TEACHER, people.PARENT, people.LEAD]
        ).first():
            raise CommandError(f"{taken.email} is somebody's own account, and the demo needs it.")
        self.show(found or school.build(classes, weeks, self.say, with_lead=with_lead))

    def remove(self, found: DemoSchool) -> None:
        for adult, losses in removal.remove(found).items():
            held = [f"the class {classroom.name}" for classroom in losses.classrooms]
            if count := len(losses.children):
                held.append("1 child" if count == 1 else f"{count} children")
            self.say(f"Kept {adult.email}, which holds what is not simulated: {', '.join(held)}.")
            self.say("Sign in as it to change its address and password, or to delete it.")

    def show(self, made: DemoSchool) -> None:
        self.say("\nEvery child in the demo school is simulated.")
        self.say("Run `sleepingqueens serve`, choose Grown-ups, and sign in:\n\n")
        for role, adult in (
            ("Lead", made.lead),
            ("Teacher", made.teacher),
            ("Parent", made.parent),
        ):
            if adult:
                self.say(f"  {role + ':':<10}{adult.email}")
        self.say(f"  Password: {school.new_password(made)}")
        self.say("\nRemove it with `sleepingqueens demo --remove`.")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
