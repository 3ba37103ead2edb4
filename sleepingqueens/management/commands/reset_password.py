from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from sleepingqueens.accounts.invitations import issue_reset
from sleepingqueens.accounts.models import Adult
from sleepingqueens.management import data_folder
from sleepingqueens.server import served_address


class Command(BaseCommand):
    help = "Print a single-use link with which an adult chooses a new password."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email", help="the address that the adult signs in with")
        parser.add_argument(
            "--url",
            default=settings.PUBLIC_URL or served_address.last(),
            help="where the site is served (%(default)s)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        data_folder.require_site()
        adult = Adult.objects.filter(email__iexact=options["email"].strip()).first()
        if adult is None:
            raise CommandError(f"No account has the email address {options['email']}.")
        self.stdout.write(options["url"].rstrip("/") + issue_reset(adult))
